"""Running Voilà and JupyterLab. `jupyter/` holds the template and settings they share."""
