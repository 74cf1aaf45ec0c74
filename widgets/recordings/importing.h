#pragma once

#include "widgets/common/workspace.h"

namespace bogie {

/// Shows the import dialog, imports in the background, and then reports failures and asks for missing rates.
void importInteractively(Workspace& workspace, const QStringList& paths, QWidget* parent);

} // namespace bogie
