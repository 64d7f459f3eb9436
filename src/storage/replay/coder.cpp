#include "twinwake/storage/coder.hpp"

#include <fmt/format.h>

namespace twinwake::storage {
namespace {

constexpr Length furthestPlace = Length::of(1'000'000'000);
constexpr std::size_t mostWords = 10'000;
constexpr std::size_t longestWord = 200;

// A number is stored seven bits to a byte, lowest first, with its sign in the lowest bit of all.
constexpr unsigned bitsPerByte = 7;
constexpr unsigned moreFollows = 0x80;

} // namespace

void Coder::put(std::uint64_t difference) {
    std::uint64_t rest = (difference << 1) ^ (0 - (difference >> 63));
    for (; rest >= moreFollows; rest >>= bitsPerByte)
        written_ += static_cast<char>(rest | moreFollows);
    written_ += static_cast<char>(rest);
}

std::uint64_t Coder::take() {
    std::uint64_t folded = 0;
    for (unsigned shift = 0; shift < 64; shift += bitsPerByte) {
        require(!unread_.empty(), "it ends too soon");
        const auto byte = static_cast<unsigned char>(unread_.front());
        unread_.remove_prefix(1);
        folded |= std::uint64_t{byte % moreFollows} << shift;
        if (byte < moreFollows) return (folded >> 1) ^ (0 - (folded & 1));
    }
    throw BadBytes{"a number is too long"};
}

std::int64_t Coder::exchange(std::int64_t value, std::int64_t least, std::int64_t most) {
    if (column_ == previousRow_.size()) previousRow_.push_back(0);
    const std::uint64_t previous = column_ ? previousRow_[*column_] : 0;
    if (reading_)
        value = static_cast<std::int64_t>(previous + take());
    else
        put(static_cast<std::uint64_t>(value) - previous);
    if (column_) previousRow_[(*column_)++] = static_cast<std::uint64_t>(value);

    if (value >= least && value <= most) return value;
    throw BadBytes{fmt::format("{} is not from {} to {}", value, least, most)};
}

void Coder::text(std::string& value, std::size_t longest) {
    std::size_t size = value.size();
    number(size, 0, static_cast<std::int64_t>(longest));
    if (reading_) {
        require(size <= unread_.size(), "it ends too soon");
        value = unread_.substr(0, size);
        unread_.remove_prefix(size);
    } else {
        written_ += value;
    }
}

std::size_t Coder::count(std::size_t value, std::size_t most) {
    number(value, 0, static_cast<std::int64_t>(most));
    return value;
}

Coder::Word& Coder::word(std::string_view text) {
    const auto known = reading_ ? words_.end() : std::ranges::find(words_, text, &Word::text);
    const std::size_t place = count(known - words_.begin(), words_.size());
    if (place == words_.size()) {
        require(place < mostWords, "it holds too many names");
        std::string spelling{text};
        this->text(spelling, longestWord);
        words_.push_back({std::move(spelling)});
    }
    return words_[place];
}

std::size_t Coder::oneOf(std::span<const std::string_view> names, std::size_t index) {
    const std::string& name = word(reading_ ? "" : names[index]).text;
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        throw BadBytes{fmt::format("\"{}\" is not a name that this game knows", name)};
    return found - names.begin();
}

void Coder::rough(Vector& place, int precision) {
    for (Length* part : {&place.x, &place.y, &place.z})
        rough(*part, precision, furthestPlace);
}

void Coder::rough(Orientation& frame, int precision) {
    for (Direction* way : {&frame.nose, &frame.roof})
        for (Ratio* part : {&way->x, &way->y, &way->z})
            rough(*part, precision, unity);
    if (reading_) frame = facing(normalised(frame.nose), normalised(frame.roof));
}

} // namespace twinwake::storage
