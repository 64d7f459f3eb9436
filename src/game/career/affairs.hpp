#pragma once

#include "career/orders.hpp"

// What a job asks for in flight, and the encounters that have an outcome.

namespace twinwake::game {

// affairs.cpp

/// Sets out the work of the first job that has some in these waters, unless an affair is on.
void stageWork(Play play);
void stageJob(Play play, int job);
/// Each beat.
void tendAffair(Play play);
/// Whoever did it: the job is to see it done.
void noteDestroyed(Play play, flight::Handle ship);
/// One part of a job's work is done.
void countWork(Play play, int job);
/// Whatever is left of it is set out again later.
void dropAffair(Career& career);
/// A blow to the commander's ship, or a violent move by it.
void upsetPassengers(Play play);

// courses.cpp

void layCourse(Play play, CourseKind kind, int marks);
/// Each beat. True if the next mark has just been taken.
[[nodiscard]] bool takeMark(Play play);

// pickets.cpp

/// When the tower comes into sight, if a job's contraband is bound for it.
void postPickets(Play play);
/// Each beat.
void tendPickets(Play play);

// demands.cpp

/// The affair's ships hold their fire.
void makeDemand(Play play, const Demand& demand);
/// Each beat.
void awaitAnswer(Play play);

} // namespace twinwake::game
