#include "core/study/tsne.h"

#include "core/base/parallel.h"
#include "core/study/vectorised.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace bogie {

namespace {
/// Points and groups of points that repel, as parallel arrays.
struct Bodies {
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> mass;

    void add(Point place, float count) {
        x.push_back(place.x);
        y.push_back(place.y);
        mass.push_back(count);
    }
};

/// A Barnes–Hut tree whose leaves each gather one list of bodies for all their points.
class PointTree {
public:
    struct Node {
        int first;
        int last;
        Point low;
        Point high;
        Point centre;
        int next = 0; ///< The node after its subtree. Its children follow it directly.
    };

    explicit PointTree(const std::vector<Point>& points) {
        for (int index = 0; index < std::ssize(points); ++index)
            entries.push_back({points[index], index});
        build(0, static_cast<int>(points.size()));
    }

    void gather(const Node& leaf, float openingAngle, Bodies& bodies) const {
        for (int index = 0; index < std::ssize(nodes);) {
            const Node& node = nodes[index];
            const float across = std::max({leaf.low.x - node.centre.x, node.centre.x - leaf.high.x, 0.0F});
            const float along = std::max({leaf.low.y - node.centre.y, node.centre.y - leaf.high.y, 0.0F});
            const float size = std::max(node.high.x - node.low.x, node.high.y - node.low.y);
            // The kernel is flat within a unit of distance, so a group much smaller than that is one body
            // even nearby.
            const bool far =
                size * size < openingAngle * openingAngle * (across * across + along * along + 0.05F) &&
                (leaf.first < node.first || leaf.first >= node.last);
            if (far)
                bodies.add(node.centre, static_cast<float>(node.last - node.first));
            else if (node.next == index + 1)
                for (int at = node.first; at < node.last; ++at)
                    bodies.add(entries[at].place, 1);
            index = far ? node.next : index + 1;
        }
    }

    struct Entry {
        Point place;
        int index;
    };
    std::vector<Entry> entries;
    std::vector<Node> nodes;
    std::vector<int> leaves;

private:
    void build(int first, int last) {
        Node node{first, last, entries[first].place, entries[first].place};
        for (int at = first; at < last; ++at) {
            const Point place = entries[at].place;
            node.low = {std::min(node.low.x, place.x), std::min(node.low.y, place.y)};
            node.high = {std::max(node.high.x, place.x), std::max(node.high.y, place.y)};
            node.centre = {node.centre.x + place.x, node.centre.y + place.y};
        }
        node.centre = {node.centre.x / static_cast<float>(last - first),
                       node.centre.y / static_cast<float>(last - first)};
        const auto index = static_cast<int>(nodes.size());
        nodes.push_back(node);
        if (last - first > 24) {
            const auto axis = node.high.x - node.low.x > node.high.y - node.low.y ? &Point::x : &Point::y;
            const float middle = (node.low.*axis + node.high.*axis) / 2;
            auto cut = static_cast<int>(
                std::partition(entries.begin() + first, entries.begin() + last,
                               [&](const Entry& entry) { return entry.place.*axis < middle; }) -
                entries.begin());
            if (cut == first || cut == last)
                cut = (first + last) / 2;
            build(first, cut);
            build(cut, last);
        } else {
            leaves.push_back(index);
        }
        nodes[index].next = static_cast<int>(nodes.size());
    }
};

/// Returns the sum of the kernel over the bodies.
BOGIE_VECTORISED float repel(Point place, const Bodies& bodies, Point& force) {
    const float* x = bodies.x.data();
    const float* y = bodies.y.data();
    const float* mass = bodies.mass.data();
    const size_t count = bodies.x.size();
    float sum = 0;
    float forceX = 0;
    float forceY = 0;
#pragma omp simd reduction(+ : sum, forceX, forceY)
    for (size_t at = 0; at < count; ++at) {
        const float across = place.x - x[at];
        const float along = place.y - y[at];
        const float kernel = 1 / (1 + across * across + along * along);
        sum += mass[at] * kernel;
        forceX += mass[at] * kernel * kernel * across;
        forceY += mass[at] * kernel * kernel * along;
    }
    force = {forceX, forceY};
    return sum;
}

BOGIE_VECTORISED Point attract(const Affinities& affinities, const Point* points, int index) {
    const Point place = points[index];
    const int* neighbours = affinities.neighbours.data();
    const float* values = affinities.values.data();
    const int64_t first = affinities.rowStarts[index];
    const int64_t last = affinities.rowStarts[index + 1];
    float forceX = 0;
    float forceY = 0;
#pragma omp simd reduction(+ : forceX, forceY)
    for (int64_t at = first; at < last; ++at) {
        const float across = place.x - points[neighbours[at]].x;
        const float along = place.y - points[neighbours[at]].y;
        const float pull = values[at] / (1 + across * across + along * along);
        forceX += pull * across;
        forceY += pull * along;
    }
    return {forceX, forceY};
}

/// The first two principal components, shrunk to a deviation of 0.0001.
std::vector<Point> principalStart(const Grid& rows) {
    using Rows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
    Rows rest = Eigen::Map<const Rows>(rows.values.data(), rows.rows, rows.columns);
    rest.rowwise() -= rest.colwise().mean().eval();
    rest /= std::max(rest.cwiseAbs().maxCoeff(), 1e-30F);
    std::vector<Point> points(rows.rows);
    std::mt19937 generator(1);
    std::normal_distribution<float> normal;
    float scale = 0;
    for (const auto axis : {&Point::x, &Point::y}) {
        Eigen::VectorXf direction =
            Eigen::VectorXf::NullaryExpr(rows.columns, [&] { return normal(generator); });
        for (int iteration = 0; iteration < 30; ++iteration)
            direction = (rest.transpose() * (rest * direction)).normalized();
        const Eigen::VectorXf component = rest * direction;
        rest -= component * direction.transpose();
        if (scale == 0)
            scale = 1e-4F * std::sqrt(static_cast<float>(rows.rows)) / std::max(component.norm(), 1e-20F);
        for (int row = 0; row < rows.rows; ++row)
            points[row].*axis =
                scale * component[row] + 1e-6F * normal(generator); // Equal rows must be able to part.
    }
    return points;
}
} // namespace

std::vector<Point> tsneGradient(const Affinities& affinities, const std::vector<Point>& points,
                                double exaggeration, double openingAngle) {
    const PointTree tree(points);
    std::vector<Point> repulsion(points.size());
    std::vector<Point> gradient(points.size());
    constexpr int64_t leavesPerJob = 16;
    const int64_t leafCount = std::ssize(tree.leaves);
    std::vector<double> kernelSums((leafCount + leavesPerJob - 1) / leavesPerJob);
    parallelFor(
        std::ssize(kernelSums),
        [&](int64_t job) {
            Bodies bodies;
            double kernelSum = 0;
            for (int64_t number = job * leavesPerJob; number < std::min((job + 1) * leavesPerJob, leafCount);
                 ++number) {
                const PointTree::Node& leaf = tree.nodes[tree.leaves[number]];
                for (std::vector<float>* values : {&bodies.x, &bodies.y, &bodies.mass})
                    values->clear();
                tree.gather(leaf, static_cast<float>(openingAngle), bodies);
                for (int at = leaf.first; at < leaf.last; ++at) {
                    const int index = tree.entries[at].index;
                    kernelSum += repel(points[index], bodies, repulsion[index]) -
                                 1; // Less the point's term with itself.
                    gradient[index] = attract(affinities, points.data(), index);
                }
            }
            kernelSums[job] = kernelSum;
        },
        points.size() < 1500 ? 1 : coreCount());
    const auto pull = static_cast<float>(4 * exaggeration);
    const auto push =
        static_cast<float>(4 / std::max(std::accumulate(kernelSums.begin(), kernelSums.end(), 0.0), 1e-12));
    for (size_t index = 0; index < points.size(); ++index)
        gradient[index] = {pull * gradient[index].x - push * repulsion[index].x,
                           pull * gradient[index].y - push * repulsion[index].y};
    return gradient;
}

std::vector<Point> tsne(const Grid& rows, const TsneOptions& options, const Task& task) {
    std::vector<Point> points = principalStart(rows);
    if (rows.rows < 4)
        return points;
    const Affinities affinities = affinitiesOf(rows, options.perplexity, task);
    std::vector<Point> velocities(points.size());
    std::vector<Point> gains(points.size(), {1, 1});
    const int iterations = options.earlyIterations + options.lateIterations;
    for (int iteration = 0; iteration < iterations; ++iteration) {
        task.report(static_cast<double>(iteration) / iterations);
        const double exaggeration = iteration < options.earlyIterations ? options.exaggeration : 1;
        // The step of Belkina et al. (2019): the number of points over the exaggeration.
        const auto step = static_cast<float>(rows.rows / exaggeration / 4);
        const std::vector<Point> gradient =
            tsneGradient(affinities, points, exaggeration, options.openingAngle);
        for (size_t index = 0; index < points.size(); ++index) {
            for (const auto axis : {&Point::x, &Point::y}) {
                float& gain = gains[index].*axis;
                float& velocity = velocities[index].*axis;
                gain = gradient[index].*axis * velocity < 0 ? gain + 0.2F : std::max(gain * 0.8F, 0.01F);
                velocity = std::clamp(0.8F * velocity - step * gain * gradient[index].*axis, -5.0F, 5.0F);
                points[index].*axis += velocity;
            }
        }
    }
    return points;
}

} // namespace bogie
