// Chooses a type for each group of cast_graph.h.
//
// The best choice of all is a multiway cut, which is NP-hard. Two kinds of move come near it in
// linear time: a cluster of joined groups takes one type, and then single groups follow their
// neighbours. Each move is made only if it saves a cast.

#include "transform/support/cast_graph.h"

typedef LIST(Group *) GroupList;

// The type with the most votes, if that is more than `to_beat`. Integers win ties.
static Scalar elected_scalar(const uint32_t votes[], bool is_integer, uint32_t to_beat) {
  Scalar best = votes[SCALAR_I32] > votes[SCALAR_U32] ? SCALAR_I32 : SCALAR_U32;
  if (!is_integer && votes[SCALAR_F32] > votes[best]) best = SCALAR_F32;
  return votes[best] > to_beat ? best : SCALAR_NONE;
}

// From here on, a group's votes include one from the far end of each join.
static void add_join(Arena *arena, Group *group, Group *other) {
  Join *join = arena_alloc(arena, sizeof *join);
  *join = (Join){other, group->joins};
  group->joins = join;
  group->votes[other->scalar]++;
}

static void change_scalar(Group *group, Scalar scalar) {
  for (const Join *join = group->joins; join; join = join->next) {
    join->other->votes[group->scalar]--;
    join->other->votes[scalar]++;
  }
  group->scalar = (uint8_t)scalar;
}

// Leaves out the groups whose own type has half the votes, which no neighbour can sway.
static void add_if_open(Arena *arena, GroupList *open, Group *group) {
  const uint32_t *votes = group->votes;
  uint32_t total = votes[SCALAR_I32] + votes[SCALAR_U32] + votes[SCALAR_F32];
  group->is_settled |= votes[group->scalar] >= total - votes[group->scalar];
  if (!group->is_settled) LIST_PUSH(arena, open, group);
}

// The groups that a change of type might help. One may be listed many times.
static GroupList open_groups(Arena *arena, CastGraph *graph) {
  for (uint32_t i = 0; i < graph->casts.count; i++) {
    Cast *cast = &graph->casts.items[i];
    cast->to = group_leader(cast->to);
    if (!cast->from) continue;
    cast->from = group_leader(cast->from);
    add_join(arena, cast->from, cast->to);
    add_join(arena, cast->to, cast->from);
  }
  GroupList open = {0};
  for (uint32_t i = 0; i < graph->casts.count; i++) {
    Cast cast = graph->casts.items[i];
    if (cast.from) add_if_open(arena, &open, cast.from);
    add_if_open(arena, &open, cast.to);
  }
  return open;
}

static void add_to_cluster(Arena *arena, GroupList *cluster, Group *group) {
  if (group->is_settled || group->is_visited) return;
  group->is_visited = true;
  LIST_PUSH(arena, cluster, group);
}

// The open groups that joins lead to from `start`, unless they have been found before.
static void find_cluster(Arena *arena, GroupList *cluster, Group *start) {
  cluster->count = 0;
  add_to_cluster(arena, cluster, start);
  for (uint32_t i = 0; i < cluster->count; i++)
    for (const Join *join = cluster->items[i]->joins; join; join = join->next)
      add_to_cluster(arena, cluster, join->other);
}

// In a cluster of one type every join inside it agrees, and as written none does.
static bool unify_cluster(const GroupList *cluster) {
  uint32_t votes[SCALAR_F32 + 1] = {0}, agreeing = 0, inner_ends = 0;
  bool is_integer = false;
  for (uint32_t i = 0; i < cluster->count; i++) {
    const Group *group = cluster->items[i];
    is_integer |= group->is_integer;
    agreeing += group->votes[group->scalar];
    for (int scalar = SCALAR_I32; scalar <= SCALAR_F32; scalar++)
      votes[scalar] += group->votes[scalar];
    for (const Join *join = group->joins; join; join = join->next) {
      votes[join->other->scalar] -= !join->other->is_settled;
      inner_ends += !join->other->is_settled;
    }
  }
  for (int scalar = SCALAR_I32; scalar <= SCALAR_F32; scalar++) votes[scalar] += inner_ends / 2;
  Scalar scalar = elected_scalar(votes, is_integer, agreeing);
  if (scalar == SCALAR_NONE) return false;
  for (uint32_t i = 0; i < cluster->count; i++) change_scalar(cluster->items[i], scalar);
  return true;
}

// A group moves once at most, and then its neighbours are looked at again.
static bool follow_neighbours(Arena *arena, GroupList *work) {
  bool has_changed = false;
  while (work->count) {
    Group *group = LIST_POP(work);
    if (group->is_settled) continue;
    Scalar scalar = elected_scalar(group->votes, group->is_integer, group->votes[group->scalar]);
    if (scalar == SCALAR_NONE) continue;
    change_scalar(group, scalar);
    has_changed = group->is_settled = true;
    for (const Join *join = group->joins; join; join = join->next)
      LIST_PUSH(arena, work, join->other);
  }
  return has_changed;
}

bool cast_graph_choose(CastGraph *graph) {
  Arena *arena = &graph->context->scratch;
  GroupList open = open_groups(arena, graph), cluster = {0};
  bool has_changed = false;
  for (uint32_t i = 0; i < open.count; i++) {
    find_cluster(arena, &cluster, open.items[i]);
    if (cluster.count > 1) has_changed |= unify_cluster(&cluster);
  }
  return follow_neighbours(arena, &open) || has_changed;
}
