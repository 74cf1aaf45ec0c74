#pragma once

#include "core/base/task.h"
#include "core/dsp/grid.h"

namespace bogie {

struct TsneOptions {
    double perplexity = 30; ///< Lowered for few points.
    int earlyIterations = 250;
    int lateIterations = 500;
    double exaggeration = 12; ///< Of the attraction in the early iterations.
    double openingAngle =
        0.6; ///< Far groups of points act as one when they look smaller than this. 0 is exact.
};

struct Point {
    float x = 0;
    float y = 0;
};

/// The symmetric neighbour probabilities of van der Maaten and Hinton (2008), as sparse rows that sum to 1 in
/// all.
struct Affinities {
    std::vector<int64_t> rowStarts;
    std::vector<int> neighbours;
    std::vector<float> values;
};

Affinities affinitiesOf(const Grid& rows, double perplexity, const Task& task);
/// Of the Kullback–Leibler divergence, with the attraction multiplied by `exaggeration`.
std::vector<Point> tsneGradient(const Affinities& affinities, const std::vector<Point>& points,
                                double exaggeration, double openingAngle);

/// Places each row in the plane. It starts from the principal components, so it needs no seed.
std::vector<Point> tsne(const Grid& rows, const TsneOptions& options, const Task& task);

} // namespace bogie
