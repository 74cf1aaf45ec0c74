#include "core/base/parallel.h"
#include "core/study/tsne.h"
#include "core/study/vectorised.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace bogie {

namespace {
struct Neighbour {
    float distance; ///< Squared.
    int index;
    bool operator<(const Neighbour& other) const { return distance < other.distance; }
};

constexpr int distanceTile = 64;

/// From one point to a tile of others, whose coordinates are stored dimension by dimension.
BOGIE_VECTORISED void tileDistances(const float* point, const float* tile, int dimensions, float* distances) {
    std::array<float, distanceTile> sums{};
    for (int dimension = 0; dimension < dimensions; ++dimension) {
        const float* others = tile + static_cast<ptrdiff_t>(dimension) * distanceTile;
#pragma GCC unroll 64
        for (int other = 0; other < distanceTile; ++other)
            sums[other] += (point[dimension] - others[other]) * (point[dimension] - others[other]);
    }
    std::ranges::copy(sums, distances);
}

std::vector<std::vector<Neighbour>> nearestNeighbours(const Grid& rows, int count, const Task& task) {
    const int tiles = (rows.rows + distanceTile - 1) / distanceTile;
    Grid tiled(tiles * rows.columns, distanceTile);
    for (int row = 0; row < rows.rows; ++row)
        for (int column = 0; column < rows.columns; ++column)
            tiled.at(int64_t(row / distanceTile) * rows.columns + column, row % distanceTile) =
                rows.at(row, column);

    std::vector<std::vector<Neighbour>> nearest(rows.rows);
    parallelFor(tiles, [&](int64_t own) {
        task.throwIfCancelled();
        const auto first = static_cast<int>(own * distanceTile);
        const int last = std::min(first + distanceTile, rows.rows);
        std::array<float, distanceTile> limits{};
        limits.fill(std::numeric_limits<float>::infinity());
        const auto prune = [&](int row) {
            std::nth_element(nearest[row].begin(), nearest[row].begin() + count - 1, nearest[row].end());
            nearest[row].resize(count);
            limits[row - first] = nearest[row].back().distance;
        };
        std::array<float, distanceTile> distances{};
        for (int tile = 0; tile < tiles; ++tile) {
            for (int row = first; row < last; ++row) {
                tileDistances(&rows.values[size_t(row) * rows.columns],
                              tiled.row(int64_t(tile) * rows.columns).data(), rows.columns, distances.data());
                for (int at = 0, other = tile * distanceTile; at < distanceTile && other < rows.rows;
                     ++at, ++other)
                    if (distances[at] < limits[row - first] && other != row)
                        nearest[row].push_back({distances[at], other});
                if (std::ssize(nearest[row]) >= 2L * count)
                    prune(row);
            }
        }
        for (int row = first; row < last; ++row) {
            prune(row);
            nearest[row].shrink_to_fit();
        }
    });
    return nearest;
}

/// Turns the distances into probabilities, under the Gaussian whose entropy gives the perplexity.
void calibrate(std::vector<Neighbour>& neighbours, double perplexity) {
    const float nearest = std::min_element(neighbours.begin(), neighbours.end())->distance;
    const float furthest = std::max_element(neighbours.begin(), neighbours.end())->distance;
    std::vector<float> weights(neighbours.size());
    double total = 0;
    double low = -8;
    double high = 24;
    for (int step = 0; step < 18; ++step) {
        const double middle = (low + high) / 2;
        const auto sharpness = static_cast<float>(std::exp(middle) / std::max(furthest - nearest, 1e-20F));
        double weighted = 0;
        total = 0;
        for (size_t at = 0; at < weights.size(); ++at) {
            const float exponent = std::min(sharpness * (neighbours[at].distance - nearest), 60.0F);
            weights[at] = std::exp(-exponent);
            total += weights[at];
            weighted += weights[at] * exponent;
        }
        (std::log(total) + weighted / total > std::log(perplexity) ? low : high) = middle;
    }
    for (size_t at = 0; at < weights.size(); ++at)
        neighbours[at].distance = static_cast<float>(weights[at] / total);
}
} // namespace

Affinities affinitiesOf(const Grid& rows, double perplexity, const Task& task) {
    const int count = std::min(rows.rows - 1, static_cast<int>(3 * perplexity));
    std::vector<std::vector<Neighbour>> lists = nearestNeighbours(rows, count, task);
    parallelFor(rows.rows, [&](int64_t row) { calibrate(lists[row], std::max(1.0, count / 3.0)); });
    for (int row = 0; row < rows.rows; ++row) {
        for (int at = 0; at < count; ++at) {
            const Neighbour neighbour = lists[row][at];
            lists[neighbour.index].push_back({neighbour.distance, row});
        }
    }
    parallelFor(rows.rows, [&](int64_t row) { std::ranges::sort(lists[row], {}, &Neighbour::index); });

    Affinities affinities{{0}};
    for (const std::vector<Neighbour>& list : lists) {
        for (size_t at = 0; at < list.size(); ++at) {
            if (at == 0 || list[at].index != list[at - 1].index) {
                affinities.neighbours.push_back(list[at].index);
                affinities.values.push_back(0);
            }
            affinities.values.back() += list[at].distance / (2 * static_cast<float>(rows.rows));
        }
        affinities.rowStarts.push_back(std::ssize(affinities.values));
    }
    return affinities;
}

} // namespace bogie
