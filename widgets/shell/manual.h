#pragma once

#include <QWidget>

namespace bogie {

/// Opens the manual, which is built into the program, in a window of its own.
void showManual(QWidget* parent);

} // namespace bogie
