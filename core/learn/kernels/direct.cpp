#include "core/learn/kernels/convolution.h"

#include "core/learn/kernels/product.h"
#include "core/learn/kernels/vector.h"

namespace bogie::learn::kernels::direct {

namespace {
/// The patches under a window, for a group of images: left[pixels[p] + taps[t]].
class Patches {
public:
    Patches(Joined parts, const Sliding& window)
        : parts_(parts), window_(window), channels_(channelsOf(parts)),
          line_((parts[0].width + 2 * window.padX) * channels_),
          image_((parts[0].height + 2 * window.padY) * line_) {
        const int64_t height = window.outputHeight(parts[0].height);
        const int64_t width = window.outputWidth(parts[0].width);
        area = height * width;
        // Small maps go several at a time, so that each load of a weight serves many pixels.
        const int64_t share = dividedUp(parts[0].images, threadCount());
        group = dividedUp(share, dividedUp(share, dividedUp(192, area)));
        pixels.reserve(group * area);
        for (int64_t image = 0; image < group; ++image)
            for (int64_t y = 0; y < height; ++y)
                for (int64_t x = 0; x < width; ++x)
                    pixels.push_back(image * image_ + window.stride * (y * line_ + x * channels_));
        for (int64_t y = 0; y < window.height; ++y)
            for (int64_t along = 0; along < window.width * channels_; ++along)
                taps.push_back(y * line_ + along);
    }

    /// Zeroed once, since only the inside changes.
    std::vector<float> frame() const { return std::vector<float>(inPlace() ? 0 : group * image_ + 16); }

    const float* gather(int64_t first, int64_t count, std::vector<float>& frame) const {
        if (inPlace())
            return parts_[0].floats() + first * image_;
        float* start = frame.data() + (-reinterpret_cast<uintptr_t>(frame.data()) % 64) / sizeof(float);
        for (int64_t image = 0; image < count; ++image)
            for (int64_t y = 0; y < parts_[0].height; ++y)
                copyLine((first + image) * parts_[0].height + y,
                         start + image * image_ + (y + window_.padY) * line_ + window_.padX * channels_);
        return start;
    }

    std::vector<int64_t> pixels;
    std::vector<int64_t> taps;
    int64_t area;
    int64_t group;

private:
    bool inPlace() const { return parts_.size() == 1 && window_.padX == 0 && window_.padY == 0; }

    void copyLine(int64_t line, float* to) const {
        for (const Maps& part : parts_) {
            const float* from = part.floats() + line * part.width * part.channels;
            if (parts_.size() == 1)
                std::copy_n(from, part.width * channels_, to);
            else
                for (int64_t x = 0; x < part.width; ++x)
                    for (int64_t channel = 0; channel < part.channels; channel += lanes)
                        store(to + x * channels_ + channel, load(from + x * part.channels + channel));
            to += part.channels;
        }
    }

    Joined parts_;
    Sliding window_;
    int64_t channels_;
    int64_t line_;
    int64_t image_;
};

/// Calls `visit(part, channel, column, width)` for each panel, where `column` counts across the parts.
template <typename Visit>
void forEachPanel(Joined parts, const Visit& visit) {
    int64_t column = 0;
    for (const Maps& part : parts) {
        const int64_t width = panelWidth(part.channels);
        for (int64_t channel = 0; channel < part.channels; channel += width, column += width)
            visit(part, channel, column, width);
    }
}

/// Multiplies a group's patches by weights that lie panel after panel.
void convolveGroup(const Patches& patches, const float* values, int64_t first, int64_t count,
                   const float* panels, const float* bias, Joined outputs) {
    constexpr int64_t block = 192; // Its patches stay in cache while the panels pass.
    for (int64_t pixel = 0; pixel < count * patches.area; pixel += block) {
        const Offsets rows =
            Offsets(patches.pixels).subspan(pixel, std::min(block, count * patches.area - pixel));
        forEachPanel(outputs, [&](const Maps& part, int64_t channel, int64_t column, int64_t width) {
            multiply({values, rows, patches.taps, panels + column * std::ssize(patches.taps), width,
                      part.floats() + (first * patches.area + pixel) * part.channels + channel, part.channels,
                      bias ? bias + column : nullptr},
                     width);
        });
    }
}

/// Adds to `sums`, which lie as the panels of the forward pass do.
void addWeightGradient(const Patches& patches, const float* values, int64_t first, int64_t count,
                       Joined gradients, float* sums) {
    constexpr int64_t block = 256;
    for (int64_t pixel = 0; pixel < count * patches.area; pixel += block) {
        const Offsets depth =
            Offsets(patches.pixels).subspan(pixel, std::min(block, count * patches.area - pixel));
        forEachPanel(gradients, [&](const Maps& part, int64_t channel, int64_t column, int64_t width) {
            float* panel = sums + column * std::ssize(patches.taps);
            multiply({values, patches.taps, depth,
                      part.floats() + (first * patches.area + pixel) * part.channels + channel, part.channels,
                      panel, width, panel, width},
                     width);
        });
    }
}

/// The input's gradient is a convolution of the output's with the taps reversed.
Buffer reversedPanels(const float* weights, int64_t outputs, int64_t taps, const Maps& input) {
    Buffer panels(outputs * taps * input.channels);
    forEachPanel({&input, 1}, [&](const Maps&, int64_t channel, int64_t, int64_t width) {
        float* to = panels.data() + channel * taps * outputs;
        for (int64_t tap = taps - 1; tap >= 0; --tap)
            for (int64_t output = 0; output < outputs; ++output)
                for (int64_t lane = 0; lane < width; lane += lanes, to += lanes)
                    store(to, load(weights + (output * taps + tap) * input.channels + channel + lane));
    });
    return panels;
}
} // namespace

void forward(const Maps& input, const float* weights, const float* bias, const Sliding& window,
             Joined outputs) {
    const Patches patches({&input, 1}, window);
    const int64_t depth = std::ssize(patches.taps);
    const Buffer panels(depth * channelsOf(outputs));
    forEachPanel(outputs, [&](const Maps&, int64_t, int64_t column, int64_t width) {
        for (int64_t tap = 0; tap < depth; ++tap)
            for (int64_t lane = 0; lane < width; ++lane)
                panels.data()[column * depth + tap * width + lane] = weights[(column + lane) * depth + tap];
    });
    shareOut(input.images, [&](int, int64_t first, int64_t last) {
        std::vector<float> frame = patches.frame();
        for (; first < last; first += patches.group) {
            const int64_t count = std::min(patches.group, last - first);
            convolveGroup(patches, patches.gather(first, count, frame), first, count, panels.data(), bias,
                          outputs);
        }
    });
}

void backward(const Maps& input, const float* weights, const Sliding& window, Joined outputGradients,
              const Maps& inputGradient, float* weightGradient) {
    const int64_t outputs = channelsOf(outputGradients);
    const Patches inputs({&input, 1}, window);
    const int64_t depth = std::ssize(inputs.taps);
    std::unique_ptr<Patches> gradients;
    if (inputGradient.data)
        gradients = std::make_unique<Patches>(outputGradients, Sliding{window.height, window.width, 1,
                                                                       window.height - 1 - window.padY,
                                                                       window.width - 1 - window.padX});
    const Buffer panels = gradients ? reversedPanels(weights, outputs, window.taps(), input) : Buffer(0);
    const int64_t shares = threadCount();
    std::vector<float> sums(weightGradient ? shares * depth * outputs : 0);

    // Both gradients are made while a group is in cache.
    shareOut(input.images, [&](int share, int64_t first, int64_t last) {
        std::vector<float> inputFrame = inputs.frame();
        std::vector<float> gradientFrame = gradients ? gradients->frame() : std::vector<float>();
        const int64_t group = gradients ? std::min(inputs.group, gradients->group) : inputs.group;
        for (; first < last; first += group) {
            const int64_t count = std::min(group, last - first);
            if (gradients)
                convolveGroup(*gradients, gradients->gather(first, count, gradientFrame), first, count,
                              panels.data(), nullptr, {&inputGradient, 1});
            if (weightGradient)
                addWeightGradient(inputs, inputs.gather(first, count, inputFrame), first, count,
                                  outputGradients, sums.data() + share * depth * outputs);
        }
    });
    if (!weightGradient)
        return;
    for (int64_t share = 1; share < shares; ++share)
        for (int64_t at = 0; at < depth * outputs; ++at)
            sums[at] += sums[share * depth * outputs + at];
    forEachPanel(outputGradients, [&](const Maps&, int64_t, int64_t column, int64_t width) {
        for (int64_t lane = 0; lane < width; ++lane)
            for (int64_t tap = 0; tap < depth; ++tap)
                weightGradient[(column + lane) * depth + tap] = sums[column * depth + tap * width + lane];
    });
}

} // namespace bogie::learn::kernels::direct
