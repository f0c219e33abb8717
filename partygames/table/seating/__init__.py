"""Who is at the table and who plays what. Every change of seat passes `Seating.settle`."""
