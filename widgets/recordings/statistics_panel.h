#pragma once

#include "widgets/common/table_panel.h"
#include "widgets/common/workspace.h"

namespace bogie {

/// RMS, peak, crest factor, kurtosis and band velocity of every channel, worked out while it is visible.
class StatisticsPanel : public TablePanel {
public:
    explicit StatisticsPanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    /// Velocities need a pass over the samples, so they follow the other columns.
    Work tabulating(bool withVelocities);

    Workspace& workspace_;
    QStringList rowIds_;
    std::shared_ptr<const std::vector<Recording>> shown_;
    LatestJob job_{LatestJob::Mode::Yielding};
};

} // namespace bogie
