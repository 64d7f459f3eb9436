// Writes the built-in rules to a file as they lie in memory, for builds that have only the core and
// so cannot read TOML. Every target of tools/same-bits lays them out alike.

#include "elite/storage/files.hpp"
#include "elite/storage/rules_file.hpp"

int main(int argc, char** argv) {
    using namespace elite::storage;
    if (argc != 2) return 2;
    const std::array rules{builtInRules(RuleSet::Modern), builtInRules(RuleSet::Classic)};
    writeFile(argv[1], {reinterpret_cast<const char*>(rules.data()), sizeof rules});
}
