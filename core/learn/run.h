#pragma once

#include <nlohmann/json.hpp>

#include <functional>

namespace bogie::learn {

using Report = std::function<void(const nlohmann::json& event)>;

/// Trains and tests as the description says (docs/architecture.md), and returns the predictions.
/// With "predict" it only applies stored weights to a feature file, and with "list_gpus" it tells their
/// memory. The description holds no test labels. Uses libtorch's global state: one run at a time in a
/// process.
nlohmann::json executeRun(const nlohmann::json& description, const Report& report);

bool isLackOfMemory(const std::exception& error);

/// Activations are large and short-lived; handing their pages back would fault them in again at each step.
void keepFreedMemory();

} // namespace bogie::learn
