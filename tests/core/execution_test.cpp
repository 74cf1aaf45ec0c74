#include "core/jobs/queue.h"
#include "tests/support/support.h"

#include <mutex>
#include <random>
#include <thread>

namespace bogie::test {

TEST(Queue, NeverTakesMoreCoresMemoryOrGpuThanThereIs) {
    const Capacity capacity{6, 10, {8, 4}};
    std::mt19937 random(1);
    std::mutex mutex;
    Capacity used{0, 0, {0, 0}};
    std::array<int, 2> onGpu{};
    int finished = 0;
    std::vector<QueuedJob> jobs;
    for (int index = 0; index < 200; ++index) {
        const Needs needs{1 + int(random() % 2), 1 + double(random() % 3),
                          std::array{0.0, 1.0, 6.0}[random() % 3], random() % 2 == 0 ? 1 : 4};
        const auto count = [&, needs](std::optional<int> gpu, int times) {
            const std::scoped_lock lock(mutex);
            EXPECT_EQ(gpu.has_value(), needs.gpuBytes > 0);
            EXPECT_LE(used.cores += times * needs.cores, capacity.cores);
            EXPECT_LE(used.memoryBytes += times * needs.memoryBytes, capacity.memoryBytes);
            finished += times < 0 ? 1 : 0;
            if (!gpu)
                return;
            ++onGpu.at(*gpu);
            EXPECT_LE(used.gpuBytes[*gpu] +=
                      times * std::max(needs.gpuBytes, capacity.gpuBytes[*gpu] / needs.gpuSharers),
                      capacity.gpuBytes[*gpu]);
        };
        jobs.push_back({needs, [count](std::optional<int> gpu) {
                            count(gpu, 1);
                            std::this_thread::sleep_for(std::chrono::milliseconds(1));
                            count(gpu, -1);
                        }});
    }
    runQueue(jobs, capacity, {});
    EXPECT_EQ(finished, 200);
    EXPECT_GT(std::min(onGpu[0], onGpu[1]), 0);
}

TEST(Devices, AutoSendsTheNetworksToTheGpusAndKeepsTheFastModels) {
    const QString project = toneProject().folder();
    QFile::setPermissions(written("bin/nvidia-smi", {}), QFile::ReadOwner | QFile::ExeOwner);
    // It claims two GPUs, notes which it was given, and trains on the processor.
    const QString twoGpus = "cd '" + scratchPath({}) + "'; export PATH=$PWD/bin:$PATH BOGIESCOPE_THREADS=2;" +
                            withTrainerScript(R"(
        request=$(cat)
        [[ $request != *list_gpus* ]] || exec echo '{"result": {"gpus": [8e9, 8e9]}}'
        grep -oP '"device":"\K[^"]+' <<<"$request" >>devices
        sed 's/cuda:./cpu/' <<<"$request" | "$TRAINER")");
    const QStringList command{"compare",     project, "--models", "quick,lenet5,bp",
                              "--fractions", "0.1",   "--set",    "epochs=30"};
    ASSERT_EQ(runProgram(command, twoGpus).status, 0);
    EXPECT_THAT(QString(readFile(scratchPath("devices"))).trimmed().split('\n'),
                testing::UnorderedElementsAre("cpu", "cuda:0", testing::AnyOf("cuda:0", "cuda:1")));
    QFile::remove(scratchPath("devices"));
    ASSERT_EQ(runProgram(command + QStringList{"--seeds=2", "--device=cpu"}, twoGpus).status, 0);
    EXPECT_EQ(readFile(scratchPath("devices")), "cpu\ncpu\ncpu\n");
}

TEST(Devices, WhatIsMissingOrMisspeltIsNamed) {
    const QStringList command{"compare", toneProject().folder(), "--models", "quick"};
    EXPECT_THAT(runProgram(command + QStringList("--device=cuda"), "export CUDA_VISIBLE_DEVICES=;").errors,
                HasSubstr("the trainer finds no GPU"));
    EXPECT_THAT(runProgram(command + QStringList("--executor=slurm"), "PATH=/nowhere;").errors,
                HasSubstr("not a Slurm client"));
    for (const QString options : {"--device=tpu", "--executor=pbs", "--partition=gpu",
                                  "--executor=slurm --time=soon", "--executor=slurm --memory=8GB;"})
        EXPECT_EQ(runProgram(command + options.split(' ')).status, 2) << options.toStdString();
}

} // namespace bogie::test
