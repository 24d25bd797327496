"""Flash hands, in the order that teaches most."""
