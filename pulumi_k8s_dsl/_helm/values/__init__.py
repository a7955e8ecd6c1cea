"""The values of a Helm chart: which ones it reads, and what is wrong with the given ones."""
