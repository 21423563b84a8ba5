"""`python -m bios_notebook` is the `bios-notebook` command."""

from .cli import main

if __name__ == "__main__":
    main()
