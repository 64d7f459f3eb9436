// Writes the built-in rules to a file as they lie in memory, for builds that have only the core and
// so cannot read TOML. Every target of tools/same-bits lays them out alike.

#include "twinwake/files/files.hpp"
#include "twinwake/storage/rules_file.hpp"

int main(int argc, char** argv) {
    using namespace twinwake::storage;
    if (argc != 2) return 2;
    const std::array rules{builtInRules(RuleSet::Modern), builtInRules(RuleSet::Classic)};
    twinwake::writeFile(argv[1], {reinterpret_cast<const char*>(rules.data()), sizeof rules});
}
