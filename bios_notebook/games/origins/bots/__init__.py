"""The `greedy` bot: it prices each option in final points, and takes the dearest."""
