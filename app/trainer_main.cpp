// The training worker: a run description on standard input, events as JSON lines on standard output.
#include "core/learn/run.h"

#include <malloc.h>

#include <climits>
#include <iostream>

int main() {
    // Activations are large and short-lived; handing their pages back would fault them in again at each step.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
    const auto report = [](const nlohmann::json& event) {
        std::cout << event.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n'
                  << std::flush;
    };
    try {
        report({{"result", bogie::learn::executeRun(nlohmann::json::parse(std::cin), report)}});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
