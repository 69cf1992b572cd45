"""Runs `knyazya ARGUMENTS`, and prints the number of its windows when they have been painted.

`bare` opens an empty window instead. `continue` opens the start screen and presses Continue.
`after ARGUMENTS` prints the longest freeze in the seconds after the paint.
"""

import sys
from importlib import import_module

bare = sys.argv[1:] == ["bare"]
if not bare:
    # In the program's own order: whatever is imported after PySide goes through its slow hook.
    main = import_module("knyazya_console.cli.main").main
widgets, first_paint = import_module("PySide6.QtWidgets"), import_module("tests.benchmarks.first_paint")
if bare:
    application, window = widgets.QApplication([]), widgets.QWidget()
    window.resize(1100, 680)
    window.show()
    first_paint.report()
reports = {"continue": first_paint.report_continuing, "after": first_paint.report_freeze}
has_mode = bool(sys.argv[1:]) and sys.argv[1] in reports
widgets.QApplication.exec = reports[sys.argv.pop(1)] if has_mode else first_paint.report
main()
