name: bios-notebook
channels:
  - conda-forge
dependencies:
  - python=3.12
  # Binder's base image has an older JupyterLab, which the table is not tested on.
  - jupyterlab>=4.6,<5
  - anywidget=0.11
  - ipycanvas=0.14.3
  - ipywidgets=8.1
  - markdown-it-py=4
  - pillow=12
  - pydantic=2
  - typer>=0.16,<1
  - pip
