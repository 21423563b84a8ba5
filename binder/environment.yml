name: bios-notebook
channels:
  - conda-forge
dependencies:
  - python=3.12
  # Binder's base image has an older JupyterLab, which the table is not tested on.
  - jupyterlab=4.6.4
  - anywidget=0.11.0
  - cloudpickle=3.1.2
  - ipycanvas=0.14.3
  - ipykernel=7.4.0
  - ipywidgets=8.1.9
  - markdown-it-py=4.2.0
  - matplotlib-base=3.11.2
  - numpy=2.5.4
  - openpyxl=3.1.5
  - pandas=3.0.6
  - pillow=12.3.0
  - pydantic=2.14.1
  - pypdf=6.14.2
  - tqdm=4.70.1
  - typer=0.27.3
  - voila=0.5.11
  - pip
