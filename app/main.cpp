#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
using namespace bogie;
int main(int argc, char** argv) {
    QCoreApplication app(argc, argv);
    const QStringList words = app.arguments().mid(1);
    try {
        return words[0] == "inspect" ? cli::inspectCommand(words) : words[0] == "import" ? cli::importCommand(words) : cli::compareCommand(words);
    } catch (const std::exception& error) {
        cli::printNote(messageOf(error));
        return 1;
    }
}
