#pragma once

#include "core/workflow/execution.h"

#include <QPushButton>

namespace bogie {

/// Shows where studies run, and opens the choice. That belongs to the machine, so no project stores it.
class ExecutionButton : public QPushButton {
public:
    ExecutionButton();
    static Execution chosen();

private:
    void edit();
    void showChoice();
};

} // namespace bogie
