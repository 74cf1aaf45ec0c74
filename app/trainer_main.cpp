// The training worker: a run description on standard input, events as JSON lines on standard output.
#include "core/learn/run.h"

#include <cerrno>
#include <iostream>

int main() {
    bogie::learn::keepFreedMemory();
    const auto report = [](const nlohmann::json& event) {
        std::cout << event.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n'
                  << std::flush;
    };
    try {
        report({{"result", bogie::learn::executeRun(nlohmann::json::parse(std::cin), report)}});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return bogie::learn::isLackOfMemory(error) ? ENOMEM : 1;
    }
}
