#include "core/learn/run.h"

#include "core/learn/checkpoint.h"
#include "core/learn/feature_file.h"
#include "core/learn/stored_weights.h"
#include "core/learn/training.h"

#include <torch/utils.h>

#include <malloc.h>

#include <chrono>
#include <climits>

namespace bogie::learn {

namespace {
using nlohmann::json;
using Clock = std::chrono::steady_clock;

Tensor indexTensor(const json& list) {
    return torch::tensor(list.get<std::vector<int64_t>>(), torch::kLong);
}

template <typename Value>
std::vector<Value> valuesOf(const Tensor& tensor) {
    const Tensor dense = tensor.contiguous();
    return {dense.const_data_ptr<Value>(), dense.const_data_ptr<Value>() + dense.numel()};
}

/// The usual first step of t-SNE, by subspace iteration. It also keeps the stored result small.
Tensor principalComponents(const Tensor& rows) {
    constexpr int64_t kept = 50;
    Tensor centred = rows - rows.mean(0);
    if (rows.size(1) <= kept)
        return centred;
    Tensor basis = torch::randn({rows.size(1), std::min(kept, rows.size(0))});
    for (int iteration = 0; iteration < 4; ++iteration)
        basis = std::get<0>(torch::linalg_qr(centred.t().mm(centred.mm(basis))));
    return centred.mm(basis);
}

/// Scaled to whole numbers, since three digits are plenty for a picture.
json picture(const Tensor& rows) {
    const Tensor scaled = rows * (4095 / rows.abs().max().clamp_min(1e-20));
    return {{"width", rows.size(1)}, {"values", valuesOf<int16_t>(scaled.round().to(torch::kShort))}};
}

json pictures(const Tensor& maps) {
    json list = json::array();
    for (int64_t index = 0; maps.defined() && index < maps.size(0); ++index)
        list.push_back(picture(torch::adaptive_avg_pool2d(
            maps[index].unsqueeze(0),
            {maps.size(1), maps.size(1) > 1 ? std::min<int64_t>(maps.size(2), 32) : maps.size(2)})[0]));
    return list;
}

/// Equal weights give equal digests.
std::string digestOf(const std::vector<Tensor>& weights) {
    size_t digest = 0;
    for (const Tensor& weight : weights)
        digest = foldBytes(digest, static_cast<const char*>(weight.cpu().const_data_ptr()), weight.nbytes());
    return std::to_string(digest);
}

Blueprint blueprintOf(const json& description) {
    const json& shape = description.at("shape");
    return {description.at("model"),
            {shape.at(0), shape.at(1), shape.at(2)},
            description.at("classes"),
            description.at("kernel"),
            description.at("filters")};
}

Learner storedLearner(const json& description, const Blueprint& blueprint) {
    Learner learner(blueprint, placementNamed("cpu"));
    loadWeights(learner, description.at("weights"), description.at("offset"));
    return learner;
}

json predictAll(const json& description, const Blueprint& blueprint, const Report& report) {
    const Tensor features = mapFeatures(description.at("predict"), blueprint.input);
    double done = 0;
    const Advance advance = [&](int64_t windows) {
        report({{"progress", done += static_cast<double>(windows) / static_cast<double>(features.size(0))}});
    };
    const Tensor scores = storedLearner(description, blueprint)
                              .predict({features, torch::arange(features.size(0))}, {}, advance)
                              .logProbabilities;
    return {{"scores", valuesOf<float>(scores.nan_to_num(0).clamp_min(-1e4))}};
}
} // namespace

bool isLackOfMemory(const std::exception& error) {
    // libtorch has an exception for it on a GPU, but only these words on the processor.
    return dynamic_cast<const std::bad_alloc*>(&error) ||
           dynamic_cast<const c10::OutOfMemoryError*>(&error) ||
           std::string_view(error.what()).find("allocate memory") != std::string_view::npos;
}

void keepFreedMemory() {
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
}

json executeRun(const json& description, const Report& report) {
    if (description.contains("list_gpus"))
        return {{"gpus", freeGpuMemory()}};
    torch::set_num_threads(description.at("threads"));
    const Blueprint blueprint = blueprintOf(description);
    if (description.contains("predict"))
        return predictAll(description, blueprint, report);
    const json& settings = description.at("schedule");
    const Schedule schedule{
        settings.at("epochs"),         settings.at("batch"),        settings.at("rate"),
        settings.at("one_cycle"),      settings.at("weight_decay"), settings.at("label_smoothing"),
        settings.at("gradient_limit"), settings.at("patience"),     settings.at("epsilon")};
    const Placement placement = placementNamed(description.at("device"));
    const auto featuresIn = [&](const json& file) {
        return residentFeatures(mapFeatures(file, blueprint.input), placement.device);
    };
    const TrainingData data{featuresIn(description.at("train_features")),
                            indexTensor(description.at("labels")), settings.at("copies"),
                            indexTensor(description.at("validation_labels"))};
    const Tensor testRows = indexTensor(description.at("test"));
    const json& testFiles = description.at("test_features");

    torch::manual_seed(description.at("seed"));
    Learner learner(blueprint, placement);

    if (description.contains("start"))
        learner.inherit(storedLearner(description["start"], blueprintOf(description["start"])),
                        description["start"].at("class_rows"));

    // A window costs about three times as much to train on as to predict.
    const auto total = static_cast<double>((3 * schedule.epochs + 1) * data.labels.size(0) +
                                           testRows.size(0) * testFiles.size());
    double done = 0;
    double reported = 0;
    const auto advanceBy = [&](int64_t weight) -> Advance {
        return [&, weight](int64_t windows) {
            done += static_cast<double>(weight * windows) / total;
            if (done - reported >= 0.002)
                report({{"progress", reported = done}});
        };
    };
    const TrainingHistory history = train(learner, data, schedule, description.at("seed"),
                                          {advanceBy(3),
                                           [&](double loss) {
                                               report({{"loss", loss}});
                                           },
                                           description.at("checkpoint")});
    if (description.contains("save_weights"))
        saveWeights(learner, description["save_weights"]);
    json result{{"parameters", learner.network().parameterCount()},
                {"weights", digestOf(learner.weights())},
                {"device", placement.device.str() + (learner.placement().bfloat16 ? " (bfloat16)" : "")},
                {"train_seconds", history.seconds},
                {"losses", valuesOf<double>(history.scores.select(1, 0))}};

    // The first test file is the one that the study reports; the others hold the same windows at other noise
    // levels.
    for (const json& file : testFiles) {
        const bool first = !result.contains("predictions");
        const Examples test{featuresIn(file), testRows};
        const auto start = Clock::now();
        const Prediction prediction =
            learner.predict(test, first ? description.at("stages") : json::array(), advanceBy(1));
        result["predictions"].push_back(valuesOf<int64_t>(prediction.logProbabilities.argmax(1)));
        if (!first)
            continue;
        result["test_seconds"] = std::chrono::duration<double>(Clock::now() - start).count();
        for (const auto& [stage, rows] : prediction.stages)
            result["stages"][stage] = picture(principalComponents(rows));
        const Explanation explanation =
            learner.explain({test.features, indexTensor(description.at("explain"))});
        result["saliency"] = pictures(explanation.saliency);
        result["attention"] = pictures(explanation.attention);
    }
    return result;
}

} // namespace bogie::learn
