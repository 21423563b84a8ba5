"""An owner's copy of a rulebook: reading the file, and finding its sections."""
