"""Turn notices, by Web Push."""
