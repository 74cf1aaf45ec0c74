#include "core/learn/checkpoint.h"
#include "core/learn/stored_weights.h"
#include "core/learn/training.h"

#include <ATen/EmptyTensor.h>
#include <ATen/detail/PrivateUse1HooksInterface.h>
#include <ATen/native/CPUFallback.h>
#include <ATen/ops/as_strided_native.h>
#include <ATen/ops/view_native.h>
#include <c10/core/impl/alloc_cpu.h>
#include <gtest/gtest.h>
#include <torch/cuda.h>
#include <torch/library.h>
#include <torch/utils.h>

#include <filesystem>

/// A stand-in for a GPU. It computes on the processor, but like a GPU it refuses tensors from elsewhere.
namespace bogie::learn::standin {

const torch::Device device(c10::DeviceType::PrivateUse1, 0);

struct Memory final : c10::Allocator {
    c10::DataPtr allocate(size_t bytes) override {
        void* data = c10::alloc_cpu(bytes);
        return {data, data, &c10::free_cpu, device};
    }
    void copy_data(void* to, const void* from, size_t bytes) const override {
        default_copy_data(to, from, bytes);
    }
};

struct Hooks final : at::PrivateUse1HooksInterface {
    bool hasPrimaryContext(c10::DeviceIndex /*index*/) const override { return true; }
};

struct Guard final : c10::impl::NoOpDeviceGuardImpl<c10::DeviceType::PrivateUse1> {
    c10::Stream getStream(c10::Device /*any*/) const noexcept override {
        return c10::Stream(c10::Stream::DEFAULT, device);
    }
    void record(void** /*event*/, const c10::Stream&, c10::DeviceIndex, c10::EventFlag) const override {}
    void block(void* /*event*/, const c10::Stream&) const override {}
};

Tensor emptyStrided(c10::IntArrayRef sizes, c10::IntArrayRef strides, std::optional<at::ScalarType> type,
                    std::optional<at::Layout> = {}, std::optional<at::Device> = {},
                    std::optional<bool> = {}) {
    static Memory memory;
    // The first key decides. The second lets a module swap its weights for these, as it may for a GPU's.
    const c10::DispatchKeySet keys({c10::DispatchKey::PrivateUse1, c10::DispatchKey::CPU});
    return at::detail::empty_strided_generic(sizes, strides, &memory, keys, type.value_or(torch::kFloat));
}

Tensor emptyDense(c10::IntArrayRef sizes, std::optional<at::ScalarType> type, std::optional<at::Layout>,
                  std::optional<at::Device>, std::optional<bool>, std::optional<at::MemoryFormat> format) {
    return emptyStrided(sizes, torch::empty(sizes, {}, format).strides(), type);
}

/// The same memory, as the processor sees it.
Tensor local(const Tensor& tensor) {
    return torch::from_blob(tensor.data_ptr(), tensor.sizes(), tensor.strides(), tensor.scalar_type());
}

Tensor copyAcross(const Tensor& from, const Tensor& to, bool /*waits*/) {
    if (to.numel() > 0)
        local(to).copy_(local(from));
    return to;
}

Tensor copyAndResize(const Tensor& from, const Tensor& to) {
    if (to.sizes() != from.sizes()) {
        const Tensor larger = emptyDense(from.sizes(), to.scalar_type(), {}, {}, {}, {});
        to.unsafeGetTensorImpl()->set_storage_keep_dtype(larger.storage());
        to.unsafeGetTensorImpl()->set_sizes_contiguous(from.sizes());
    }
    return copyAcross(from, to, true);
}

void checkAndCompute(const c10::OperatorHandle& operation, torch::jit::Stack* stack) {
    for (const c10::IValue& argument : torch::jit::last(*stack, operation.schema().arguments().size()))
        for (const Tensor& tensor : argument.isTensorList()
                                        ? argument.toTensorVector()
                                        : std::vector{argument.isTensor() ? argument.toTensor() : Tensor()})
            TORCH_CHECK(!tensor.defined() || !tensor.is_cpu() ||
                            (tensor.dim() == 0 && operation.schema().name() != "aten::_fused_adamw_"),
                        operation.schema().name(), " was given a tensor on the processor");
    // It changes its running statistics without declaring so, and the fallback would hand it copies.
    if (operation.schema().name() == "aten::native_batch_norm" && torch::jit::peek(*stack, 3, 8).isTensor())
        for (const size_t place : {3, 4})
            torch::jit::peek(*stack, place, 8) = local(torch::jit::peek(*stack, place, 8).toTensor());
    at::native::cpu_fallback(operation, stack, true);
}

TORCH_LIBRARY_IMPL(_, PrivateUse1, library) {
    library.fallback(torch::CppFunction::makeFromBoxedFunction<&checkAndCompute>());
}

TORCH_LIBRARY_IMPL(aten, PrivateUse1, library) {
    library.impl("empty.memory_format", emptyDense);
    library.impl("empty_strided", emptyStrided);
    library.impl("_copy_from", copyAcross);
    library.impl("_copy_from_and_resize", copyAndResize);
    library.impl("as_strided", at::native::as_strided_tensorimpl);
    library.impl("view", at::native::view);
    library.impl("_reshape_alias", at::native::_reshape_alias);
    for (const char* name : {"convolution", "convolution_backward"})
        library.impl(name, torch::CppFunction::makeFromBoxedFunction<&checkAndCompute>());
}

/// A real GPU where there is one.
torch::Device otherDevice() {
    if (torch::cuda::is_available())
        return placementNamed("cuda:0").device;
    [[maybe_unused]] static const bool registered = [] {
        static const c10::impl::DeviceGuardImplRegistrar guard(device.type(), new Guard);
        c10::register_privateuse1_backend("standin");
        at::RegisterPrivateUse1HooksInterface(new Hooks);
        return true;
    }();
    return device;
}

} // namespace bogie::learn::standin

namespace bogie::learn {

TEST(Devices, TrainingOnAnotherAgreesAndItsWeightsAndCheckpointsLoadOnEither) {
    const torch::Device other = standin::otherDevice();
    const std::string file = testing::TempDir() + "bogiescope-device-" + std::to_string(getpid());
    const Advance silent = [](int64_t) {};
    for (const Blueprint& blueprint : {Blueprint{"pma-resnet", {1, 32, 32}, 2},
                                       {"lenet5", {1, 32, 32}, 2},
                                       {"cnn", {1, 6, 32}, 2},
                                       {"quick", {1, 1, 40}, 2}}) {
        SCOPED_TRACE(blueprint.model);
        torch::manual_seed(1);
        const Tensor features =
            torch::rand({8, 1, blueprint.input.height, blueprint.input.width}).to(torch::kHalf);
        const auto scoresOf = [&](Learner& learner) {
            return learner.predict({features, torch::arange(8)}, {"features"}, silent).logProbabilities;
        };
        std::vector<Learner> learners;
        std::vector<Tensor> losses;
        std::vector<Tensor> gradients;
        for (const torch::Device& device : {torch::Device(torch::kCPU), other}) {
            torch::manual_seed(1);
            Learner& learner = learners.emplace_back(blueprint, Placement{false, device});
            const TrainingData data{residentFeatures(features, device), torch::arange(6) % 2, 1,
                                    torch::arange(2)};
            losses.push_back(
                train(learner, data,
                      {.epochs = 2, .batch = 6, .rate = 1e-4, .gradientLimit = 0.1, .patience = 5}, 1,
                      {silent, [](double) {}})
                    .scores.select(1, 0));
            gradients.push_back(learner.explain({features, torch::arange(2)}).saliency);
        }
        EXPECT_TRUE(losses[0].allclose(losses[1], 0.02));
        EXPECT_LT(((gradients[0] - gradients[1]).norm() / gradients[0].norm()).item<double>(), 0.1);
        for (const size_t from : {0, 1}) {
            Learner stored(blueprint, {false, learners[1 - from].device()});
            Learner resumed(blueprint, {false, stored.device()});
            saveWeights(learners[from], file);
            loadWeights(stored, file, 0);
            saveCheckpoint(file, learners[from].state());
            EXPECT_TRUE(loadCheckpoint(file, resumed.state()));
            EXPECT_TRUE(scoresOf(stored).allclose(scoresOf(learners[from]), 0, 0.01));
            EXPECT_TRUE(scoresOf(resumed).equal(scoresOf(stored)));
        }
    }
    std::filesystem::remove(file);
}

} // namespace bogie::learn
