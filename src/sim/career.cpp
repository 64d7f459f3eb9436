#include "inside.hpp"
#include "twinwake/base/nearest_name.hpp"
#include "twinwake/game/bot.hpp"
#include "twinwake/game/station.hpp"
#include "twinwake/storage/shapes.hpp"

#include <stdexcept>

namespace twinwake::sim {
namespace {

/// Reads the members of any command from text, as its `fields` describe them.
struct DetailReader {
    const game::Content& content;
    int reach;

    template <class Value>
    bool read(const std::string& text, Value& value, Limits limits) const {
        if constexpr (storage::isA<Value, std::optional>) {
            return read(text, value.emplace(), limits);
        } else if constexpr (storage::isA<Value, Ref>) {
            return take(game::rowsOf<typename Value::Row>(content).find(text), value);
        } else if constexpr (std::is_same_v<Value, galaxy::SystemId>) {
            return take(findSystem(content.chart, reach, text), value);
        } else if constexpr (std::is_enum_v<Value>) {
            return take(named<Value>(text), value);
        } else if constexpr (std::is_same_v<Value, bool>) {
            value = sameName(text, "true");
            return value || sameName(text, "false");
        } else if constexpr (std::is_integral_v<Value>) {
            return take(wholeNumber<Value>(text), value) && value >= limits.least &&
                   value <= limits.most;
        } else {
            return read(text, value.raw, limits);
        }
    }

    template <class Command>
    void fill(Command& command, std::map<std::string, std::string> details) const {
        std::vector<std::string_view> keys;
        forEachField(
            command, [&]<class Member>(std::string_view key, Member& member, Limits limits) {
                keys.push_back(key);
                const std::string what = std::string{Command::name} + ": " + std::string{key};
                const auto given = details.extract(std::string{key});
                if (given.empty() && storage::isA<Member, Ref>)
                    throw std::invalid_argument{what + " must be given"};
                if (!given.empty() && !this->read(given.mapped(), member, limits))
                    throw std::invalid_argument{what + " cannot be \"" + given.mapped() + '"'};
            });
        if (!details.empty())
            throw std::invalid_argument{std::string{Command::name} + ": " +
                                        notOneOf(details.begin()->first, keys)};
    }

    template <class Value>
    static bool take(const std::optional<Value>& found, Value& value) {
        if (found) value = *found;
        return found.has_value();
    }
};

std::vector<Career::Job> jobsIn(const auto& jobs, const game::Content& content) {
    std::vector<Career::Job> all;
    all.reserve(jobs.size());
    for (const game::Job& job : jobs)
        all.push_back({content.career.missions[job.mission].id,
                       job.to ? content.chart[*job.to].name : "", job.pay.raw});
    return all;
}

} // namespace

const game::Career& Game::Inside::career() const {
    const auto* state = std::get_if<game::Career>(&runner.game());
    if (state == nullptr) throw std::logic_error{"the game is not a career"};
    return *state;
}

Career Game::career() const {
    const game::Content& content = inside_->runner.content();
    const game::Commander& commander = inside_->career().commander;
    Career seen{.phase = std::string{nameOf(inside_->career().phase)},
                .system = content.chart[commander.system].name,
                .hull = content.flight.hulls[commander.boat.hull].id,
                .credits = commander.cash.raw,
                .fuel = commander.fuel.raw,
                .board = jobsIn(jobBoard(commander, content), content),
                .jobs = jobsIn(commander.jobs, content)};
    for (const Ref<game::Goods> goods : content.chart.goods)
        seen.market.push_back({content.galaxy.goods[goods].id,
                               priceHere(commander, goods, content).raw,
                               commander.market.stock[goods], commander.cargo[goods]});
    for (const galaxy::Jump& jump : jumpsFrom(content.chart, commander.system, commander.fuel))
        seen.neighbours.push_back(content.chart[jump.to].name);
    return seen;
}

std::optional<std::string> Game::order(const std::string& command,
                                       const std::map<std::string, std::string>& details) {
    const DetailReader reader{inside_->runner.content(), inside_->career().commander.system.galaxy};
    game::CareerCommand chosen;
    const auto known = storage::alternativesOf(chosen);
    const auto name =
        std::ranges::find_if(known, [&](auto each) { return sameName(each, command); });
    if (name == known.end()) throw std::invalid_argument{"command " + notOneOf(command, known)};
    storage::choose(chosen, static_cast<std::size_t>(name - known.begin()));
    std::visit([&](auto& held) { reader.fill(held, details); }, chosen);
    const game::WhyNot refusal = inside_->runner.apply<game::Career>(chosen);
    return refusal ? std::optional{sentenceFor(*refusal, reader.content)} : std::nullopt;
}

std::optional<std::string> Game::travel(const std::string& system) {
    const int reach = inside_->career().commander.system.galaxy;
    const auto to = findSystem(inside_->runner.content().chart, reach, system);
    if (!to) throw std::invalid_argument{"there is no system \"" + system + '"'};
    return game::travel(inside_->runner, *to);
}

} // namespace twinwake::sim
