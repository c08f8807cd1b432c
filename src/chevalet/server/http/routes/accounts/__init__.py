"""The routes by which a player signs in, and sees to their own data and devices."""
