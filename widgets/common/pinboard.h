#pragma once

#include "core/report/pins.h"
#include "widgets/common/workspace.h"

#include <QWidget>

namespace bogie {

/// The figures and tables that are set aside for a project's report. Each change is a step of undo.
class Pinboard : public QObject {
    Q_OBJECT
public:
    /// Serves the widgets below `owner`.
    Pinboard(Workspace& workspace, QWidget* owner);
    const std::vector<Pin>& pins() const { return pins_; }
    void pin(const Block& block);
    void change(const QString& description, std::vector<Pin> pins);

signals:
    void changed();

private:
    class Change;

    Workspace& workspace_;
    std::vector<Pin> pins_;
};

/// Null outside a project.
Pinboard* pinboardOf(const QWidget* widget);

} // namespace bogie
