#include "career/affairs.hpp"
#include "career/scene.hpp"
#include "twinwake/flight/wakes.hpp"
#include "twinwake/game/navigation.hpp"

namespace twinwake::game {
namespace {

struct CoursePlan {
    MarkKind mark{};
    Length spacing;
    Length reach;
    Ratio bend; ///< The most that it turns aside at a mark, each way, as a slope.
};

constexpr Table<CourseKind, CoursePlan> coursePlans{
    {CoursePlan{MarkKind::Gate, Length::of(2'600), Length::of(340), Ratio::of(2, 5)},
     CoursePlan{MarkKind::Cargo, Length::of(1'300), Length::of(260), Ratio::of(4, 5)},
     CoursePlan{MarkKind::Lamp, Length::of(3'000), Length::of(520), Ratio::of(3, 10)}}};

constexpr Length oldWakeBreadth = Length::of(260);
/// For which a lamp that one ship has passed waits for another.
constexpr Ticks lampWaits = seconds(6);

/// True once a second seat has passed.
bool kindle(Play play, PlayMark& lamp, flight::SeatIndex seat) {
    if (lamp.claimant && lamp.claimant != seat) return true;
    if (!lamp.claimant) play.tell(JobNews::LampWaits, seat);
    lamp.claimant = seat;
    lamp.progress = unity;
    return false;
}

} // namespace

void layCourse(Play play, CourseKind kind, int marks) {
    Career& career = play.career;
    const CoursePlan& plan = coursePlans[kind];
    const Pose& start = commandersShip(career).pose;
    FixedList<Vector, maxMarks + 1> line{start.position +
                                         start.orientation.nose * (plan.spacing / 3)};
    Orientation way = start.orientation;
    Vector place = line[0];
    for (int mark = 0; mark < marks; ++mark) {
        place += way.nose * plan.spacing;
        line.add(place);
        career.marks.add(
            {.kind = plan.mark, .place = place, .facing = way.nose, .reach = plan.reach});
        const Length aside = plan.spacing * plan.bend;
        const Vector onward{career.random.between(-aside, aside),
                            career.random.between(-aside, aside), plan.spacing};
        way = facing(outOfFrame(way, directionOf(onward)), way.roof);
    }
    if (kind == CourseKind::Soundings) addLane(career.world, line, oldWakeBreadth);
}

bool takeMark(Play play) {
    Career& career = play.career;
    if (career.marks.empty()) return false;
    PlayMark& mark = career.marks[0];
    mark.progress = std::max(mark.progress - share(beats(1), lampWaits), Ratio{});
    if (mark.progress == Ratio{}) mark.claimant.reset();

    for (flight::SeatIndex seat = 0; seat < career.crew.size(); ++seat) {
        const flight::Ship& ship = career.world.shipOf(seat);
        if (!ship.flying() || !within(mark.place - ship.pose.position, mark.reach)) continue;
        if (mark.kind == MarkKind::Cargo && ship.speed > grapplingSpeed) continue;
        if (mark.kind == MarkKind::Lamp && !kindle(play, mark, seat)) continue;
        play.events.space.add(
            {.kind = flight::EventKind::Took, .subject = partyOf(ship), .place = mark.place});
        career.marks.removeIf(
            [taken = mark.place](const PlayMark& one) { return one.place == taken; });
        return true;
    }
    return false;
}

} // namespace twinwake::game
