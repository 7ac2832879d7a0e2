"""The table speaks English. This rewords what leaves it for one player, and nothing else."""
