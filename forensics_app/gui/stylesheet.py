"""The Qt style sheet, as a template over `theme.Colours`. A widget's `role` picks its rules."""

from string import Template

STYLESHEET = Template("""
QWidget { font-size: ${size}pt; }
QLabel[role=display] { font-size: ${display}pt; font-weight: bold; }
QLabel[role=heading] { font-size: ${heading}pt; font-weight: bold; }
QLabel[role=strong] { font-weight: bold; }
QLabel[role=quiet] { color: $quiet; }
QLabel[role=problem] { color: $against; }
QLabel[role=for] { background: $selection; border-bottom: 2px solid $supporting; padding: 0 2px; }
QLabel[role=against] {
    background: $caution; border-bottom: 2px dashed $against_fill; padding: 0 2px; }

QFrame[role=card] { background: $surface; border: 1px solid $line; border-radius: 6px; }
QFrame[role=supports], QFrame[role=none], QFrame[role=inconclusive] {
    background: $surface; border: 1px solid $line; }
QFrame[role=supports] { border-left: 5px solid $supporting; }
QFrame[role=none] { border-left: 5px solid $against_fill; }
QFrame[role=inconclusive] { border-left: 5px solid $quiet; }
QFrame[role=banner] { background: $caution; border: 1px solid $against_fill; border-radius: 6px; }
QFrame[role=bar] { background: $surface; border-bottom: 1px solid $line; }

QPushButton {
    background: $surface; border: 1px solid $line; border-radius: 5px; padding: 4px 12px;
    outline: 0; }
QPushButton:hover { background: $band; }
QPushButton:pressed { background: $selection; }
QPushButton:focus { border: 2px solid $supporting; padding: 3px 11px; }
QPushButton[role=primary] {
    background: $supporting; border-color: $supporting; color: $on_accent; font-weight: bold; }
QPushButton[role=primary]:focus, QPushButton[role=primary]:hover { border-color: $text; }
QPushButton:disabled, QPushButton[role=primary]:disabled {
    background: $band; border-color: $band; color: $quiet; }
QPushButton[role=link] {
    background: none; border-color: transparent; color: $supporting; padding: 1px 4px; }
QPushButton[role=link]:hover { text-decoration: underline; }
QPushButton[role=link]:focus { border-color: $supporting; padding: 0 3px; }

QTabWidget::pane { border: 0; }
QTabBar { qproperty-drawBase: 0; outline: 0; }
QTabBar::tab {
    color: $quiet; padding: 5px 12px; border-bottom: 2px solid transparent; background: none; }
QTabBar[role=views]::tab { padding: 11px 15px; border-bottom-width: 3px; }
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { color: $text; border-bottom-color: $supporting; }
QTabBar::tab:selected:focus { background: $selection; }

QTableView, QTextEdit, QPlainTextEdit, QLineEdit {
    background: $surface; border: 1px solid $line; border-radius: 4px; }
QTableView:focus, QTextEdit:focus, QPlainTextEdit:focus, QLineEdit:focus {
    border-color: $supporting; }
QLineEdit { padding: 3px 5px; }
QLineEdit, QTextEdit, QPlainTextEdit {
    selection-background-color: $supporting; selection-color: $on_accent; }
QTextEdit[role=reading] { font-size: ${reading}pt; }
QTableView { selection-background-color: $selection; selection-color: $text; outline: 0; }
QTableView::item { padding: 0 4px; border: 0; }
QTableView::item:selected { background: $selection; }
QHeaderView { background: $surface; }
QHeaderView::section {
    background: $surface; color: $quiet; border: 0; border-bottom: 1px solid $line;
    padding: 3px 7px; }

QComboBox {
    background: $surface; border: 1px solid $line; border-radius: 5px; padding: 3px 8px;
    combobox-popup: 0; }
QComboBox:focus { border-color: $supporting; }
QComboBox::drop-down { border: 0; width: 22px; }
QComboBox::down-arrow { image: url("$marks/arrow.svg"); width: 12px; height: 12px; }
QComboBox QAbstractItemView {
    background: $surface; border: 1px solid $line; selection-background-color: $selection;
    selection-color: $text; }
QCheckBox::indicator, QRadioButton::indicator, QTableView::indicator {
    width: 14px; height: 14px; border: 1px solid $quiet; border-radius: 3px; background: $surface; }
QRadioButton::indicator { border-radius: 8px; }
QCheckBox::indicator:checked, QRadioButton::indicator:checked, QTableView::indicator:checked {
    background: #2376c0; border-color: #2376c0; image: url("$marks/tick.svg"); }
QRadioButton::indicator:checked { image: url("$marks/dot.svg"); }
QCheckBox:focus, QRadioButton:focus { background: $selection; }
QLineEdit:disabled { background: $window; }

QScrollBar { background: transparent; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: $line; border-radius: 4px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: $quiet; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QScrollArea { border: 0; }
QSplitter::handle { background: none; }

QProgressBar { background: $line; border: 0; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: $supporting; border-radius: 3px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QMenuBar { background: $surface; }
QMenuBar::item:selected { background: $selection; }
QStatusBar QLabel { color: $quiet; }
QStatusBar::item { border: 0; }
QToolTip { background: $surface; color: $text; border: 1px solid $line; padding: 4px; }
""")
