"""Makes the weights that the package ships. Nothing here is part of the package."""
