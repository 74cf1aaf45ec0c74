#pragma once

#include "core/base/task.h"

#include <QObject>

#include <optional>

namespace bogie {

/// Runs on a background thread, and returns what is then to be done on the window's thread.
using Work = std::function<std::function<void()>(const Task&)>;
using OnFailure = std::function<void(const QString& message)>;

/// Background work of which only the latest request counts. Nothing is delivered once it is destroyed,
/// but work may still be running then, so work must own what it uses.
class LatestJob : public QObject {
public:
    enum class Mode {
        Supersede, ///< A new request cancels the running one and drops its result.
        Yielding,  ///< Likewise, and it runs at low priority.
        LetFinish, ///< For short work under a stream of requests: the running one still delivers.
    };
    explicit LatestJob(Mode mode = Mode::Supersede) : mode_(mode) {}
    ~LatestJob() override { stop_.request_stop(); }

    void start(Work work, OnFailure onFailure);
    void cancel();
    bool isBusy() const { return running_; }
    bool hasWaiting() const { return waiting_.has_value(); }

private:
    void launchWaiting();

    Mode mode_;
    bool running_ = false;
    std::stop_source stop_;
    std::optional<std::pair<Work, OnFailure>> waiting_;
};

/// Runs the work, and turns a failure into a call of `onFailure`. Empty if the work was cancelled.
std::function<void()> outcomeOf(const Work& work, const OnFailure& onFailure, const Task& task);

/// Blocks until no LatestJob's work is running. For the end of the program.
void waitForBackgroundWork();

} // namespace bogie
