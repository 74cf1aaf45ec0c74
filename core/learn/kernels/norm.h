#pragma once

#include "core/learn/kernels/maps.h"

#include <vector>

/// The passes of batch norm, with the concatenation, shortcut and ReLU around it.
namespace bogie::learn::kernels {

/// Two figures for each channel.
struct ChannelPairs {
    std::vector<double> first;
    std::vector<double> second;
};

/// The means, and the variances about them.
ChannelPairs moments(Joined parts);

/// What follows the norm. A shortcut is added before the ReLU, and always has one.
struct Ending {
    bool rectify = false;
    Maps shortcut{};
};

void normalise(Joined parts, Affine affine, const Ending& ending, const Maps& output);

/// The sums of the gradient before the ReLU, and of its product with the input less its mean.
/// With a shortcut, that gradient is also written there, and `output` tells where the ReLU passed.
ChannelPairs gradientSums(Joined parts, Affine affine, const float* means, const Ending& ending,
                          const Maps& output, const Maps& gradient);

/// inputGradient = gradient · affine.scale + input · throughMoments.scale + throughMoments.shift
void normaliseBackward(Joined parts, Affine affine, Affine throughMoments, bool rectified,
                       const Maps& gradient, Joined inputGradients);

} // namespace bogie::learn::kernels
