#include "twinwake/shell/command_line.hpp"

#include "console.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/storage/converters.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace twinwake::shell {
namespace {

/// Adds the argument's name and value to any refusal by `take`.
auto checked(const std::string& name, std::function<void(const std::string&)> take) {
    return [name, take = std::move(take)](const std::string& given) {
        try {
            take(given);
        } catch (const std::invalid_argument& refusal) {
            throw CLI::ValidationError{name, fmt::format("\"{}\" {}", given, refusal.what())};
        }
    };
}

} // namespace

Command Command::command(const std::string& name, const std::string& help) const {
    app_->require_subcommand(1);
    return Command{*app_->add_subcommand(name, help)};
}

void Command::onRun(std::function<void()> action) const {
    app_->final_callback(std::move(action));
}

void Command::flag(const std::string& name, bool& value, const std::string& help) const {
    app_->add_flag(name, value, help);
}

void Command::flag(const std::string& name, std::function<void()> take,
                   const std::string& help) const {
    app_->add_flag_callback(name, std::move(take), help);
}

void Command::option(const std::string& name, const std::string& placeholder,
                     std::function<void(const std::string&)> take, const std::string& help) const {
    const bool positional = !name.starts_with('-');
    app_->add_option_function<std::string>(name, checked(name, std::move(take)), help)
        ->type_name(positional ? "" : placeholder)
        ->required(positional);
}

void Command::repeated(const std::string& name, const std::string& placeholder,
                       std::function<void(const std::string&)> take,
                       const std::string& help) const {
    const auto each = [take = checked(name, std::move(take))](const CLI::results_t& given) {
        std::ranges::for_each(given, take);
        return true;
    };
    app_->add_option(name, each, help)->type_name(placeholder)->take_all();
}

void Command::optionalValue(const std::string& name, const std::string& placeholder,
                            std::function<void(const std::string&)> take,
                            const std::string& help) const {
    const auto first = [take = checked(name, std::move(take))](const CLI::results_t& given) {
        take(given.empty() ? "" : given.front());
        return true;
    };
    app_->add_option(name, first, help)->type_name("[" + placeholder + "]")->expected(0, 1);
}

void Command::optionalArgument(const std::string& name, std::string& value,
                               const std::string& help) const {
    app_->add_option(name, value, help)->type_name("");
}

void Command::list(const std::string& name, std::vector<std::string>& values,
                   const std::string& help) const {
    app_->add_option(name, values, help)->type_name("")->required(!name.starts_with('-'));
}

std::int64_t Command::parseNumber(const std::string& text, std::int64_t least, std::int64_t most) {
    const auto value = wholeNumber<std::int64_t>(text);
    if (value && *value >= least && *value <= most) return *value;
    throw std::invalid_argument{fmt::format("is not a whole number from {} to {}", least, most)};
}

CommandLine::CommandLine(const std::string& program, const std::string& description,
                         storage::Edition edition, const storage::Converters& converters)
    : app_{std::make_unique<CLI::App>(description, program)}, edition_{std::move(edition)},
      converters_{&converters} {
    app_->set_version_flag("--version", program + " " TWINWAKE_VERSION);
    app_->allow_windows_style_options(false); // On Windows too, /a/b is a path.
    app_->fallthrough(); // Subcommands inherit this, so these two may follow one.
    root().text(
        "--data-dir", "DIR", dataFolder_,
        "Where settings, saves, replays, packs, rule overrides and imported ships are kept");
    app_->add_option_function<std::vector<std::string>>(
            "--pack",
            [this](const auto& folders) { packFolders_.assign(folders.begin(), folders.end()); },
            "Add the pack in this folder, for this run only; may be repeated")
        ->type_name("FOLDER")
        ->allow_extra_args(false);
}

CommandLine::~CommandLine() = default;

void CommandLine::openLibrary(std::ostream& err) {
    const auto data =
        dataFolder_ ? storage::DataFolder{*dataFolder_} : storage::DataFolder::standard();
    if (!dataFolder_) converters_->carryOver(data);
    library_ = std::make_unique<storage::Library>(data, edition_, *converters_, packFolders_);
    for (const std::string& warning : library_->catalogue().warnings())
        err << app_->get_name() << ": warning: " << printable(warning) << '\n';
}

void flushOrThrow(std::ostream& out) {
    if (!out.flush()) throw std::runtime_error{"standard output cannot be written"};
}

int CommandLine::run(int argc, const char* const* argv, std::ostream& out, std::ostream& err) {
    const Console console;
    const auto refuse = [&](int status, const std::string& why) {
        err << app_->get_name() << ": " << why << (status == 2 ? " (see --help)\n" : "\n");
        console.alertIfUnseen(app_->get_name(), why);
        return status;
    };
    app_->parse_complete_callback([&] { openLibrary(err); });
    try {
        app_->parse(argc, argv);
        flushOrThrow(out);
        return 0;
    } catch (const CLI::Success& request) {
        return app_->exit(request, out, err);
    } catch (const CLI::ParseError& mistake) {
        const std::vector<std::string> unknown = app_->remaining(true);
        return refuse(2,
                      printable(unknown.empty() ? mistake.what()
                                                : '"' + unknown.front() + "\" was not expected"));
    } catch (const Contradiction& mistake) {
        return refuse(2, printable(mistake.what()));
    } catch (const FileError& faults) {
        return refuse(1, faults.what()); // Already printable, with a line for each fault.
    } catch (const std::exception& refusal) {
        return refuse(1, printable(refusal.what()));
    }
}

} // namespace twinwake::shell
