"""Monster-Pups."""
