#include "model/shapes.hpp"
#include "target.hpp"
#include "trial.hpp"
#include "twinwake/assets/assets.hpp"
#include "twinwake/model/library.hpp"
#include "twinwake/storage/rules_file.hpp"

namespace twinwake::fuzz {
namespace {

/// A pack input is a TOML file, and after this byte a mesh.
constexpr char beforeMesh = '\f';

void readPack(std::string_view input) {
    const std::size_t cut = std::min(input.find(beforeMesh), input.size());
    scratch().write("pack/pack.toml", "id = \"fuzz\"");
    scratch().write("pack/dart.obj", input.substr(cut));
    const std::filesystem::path folder =
        scratch().write("pack/a.toml", input.substr(0, cut)).parent_path();
    const packs::Catalogue catalogue{{.added = {folder}}};
    mustNotThrow([&] {
        static_cast<void>(catalogue.music());
        game::Recipe recipe = catalogue.recipe();
        // Other packs' shapes are withheld, since reading them would be most of the work.
        const model::Library meshes{
            catalogue.content(recipe)->flight.hulls,
            [&](const PackFile& file) { return file.pack == "fuzz" ? catalogue.read(file) : ""; }};
        recipe.chart = catalogue.content(recipe)->galaxy.charts.rows.back().id;
        for (const packs::RuleSetName& set : catalogue.ruleSets(recipe)) {
            recipe.ruleSet = set.id;
            playEachMode(catalogue.content(recipe));
        }
    });
}

/// Each of the game's own files is a sound pack too, which changes its rows to what they were.
std::vector<std::string> packSeeds() {
    const std::string example =
        readFile(test::projectFile("examples/packs/example/pack.toml"), megabyte);
    std::vector<std::string> seeds{example.substr(example.find("\n["))};
    seeds.push_back(
        "[hulls.dart]\nlike = \"coble\"\nshape = \"dart.obj\"\nfacing = { nose = \"-y\" }\n" +
        (beforeMesh + test::pyramidObj));
    for (const assets::Asset& asset : assets::all())
        if (asset.name.starts_with("packs/twinwake/") && asset.name.ends_with(".toml") &&
            !asset.name.ends_with("pack.toml") && asset.text.find("shape =") == std::string::npos)
            seeds.emplace_back(asset.text);
    return seeds;
}

void readRules(std::string_view input) {
    const game::Recipe recipe = recipeFor(library(), scratch().write("a.toml", input).string());
    mustNotThrow([&] { playEachMode(library().content(recipe)); });
}

} // namespace

std::vector<Target> contentTargets() {
    return {
        {"pack", packSeeds, readPack},
        {"rules",
         [] {
             return fixturesIn({"rules", "release-0.1/rules"}, ".toml");
         },
         readRules},
    };
}

} // namespace twinwake::fuzz
