"""The modules that bring in the slowest libraries. No first screen needs them, so a thread imports them."""

WRITER = "knyazya_console.base.storage.tables"
SCHEDULING = ("apscheduler.schedulers.base", "apscheduler.triggers.date")
