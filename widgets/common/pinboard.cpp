#include "widgets/common/pinboard.h"

namespace bogie {

class Pinboard::Change : public QUndoCommand {
public:
    Change(Pinboard& board, const QString& description, std::vector<Pin> other)
        : QUndoCommand(description), board_(board), other_(std::move(other)) {}
    void undo() override { redo(); }
    void redo() override {
        std::swap(board_.pins_, other_);
        board_.workspace_.store(
            [project = board_.workspace_.project(), pins = board_.pins_] { savePins(project, pins); });
        emit board_.changed();
    }

private:
    Pinboard& board_;
    std::vector<Pin> other_;
};

Pinboard::Pinboard(Workspace& workspace, QWidget* owner) : QObject(owner), workspace_(workspace) {
    try {
        pins_ = loadPins(workspace.project());
    } catch (const Error& error) {
        workspace.jobs().showProblem(Tr::tr("Report"), messageOf(error));
    }
}

void Pinboard::pin(const Block& block) {
    workspace_.jobs().start(Tr::tr("Pin to the report"),
                            [=, this, project = workspace_.project()](const Task&) {
                                return [this, stored = storePin(project, block)] {
                                    std::vector<Pin> more = pins_;
                                    more.push_back(stored);
                                    change(Tr::tr("Pin to the report"), std::move(more));
                                };
                            });
}

void Pinboard::change(const QString& description, std::vector<Pin> pins) {
    workspace_.undoStack().push(new Change(*this, description, std::move(pins)));
}

Pinboard* pinboardOf(const QWidget* widget) {
    for (; widget != nullptr; widget = widget->parentWidget())
        if (auto* pinboard = widget->findChild<Pinboard*>({}, Qt::FindDirectChildrenOnly))
            return pinboard;
    return nullptr;
}

} // namespace bogie
