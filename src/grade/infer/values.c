#include "grade/infer/values.h"

#include "base/text.h"
#include "grade/infer/vocabulary.h"

enum { DEEPEST_NESTING = 4, MOST_PAIRS = 24, MOST_MEMBERS_PAIRED = 4 };

static const char *key_in(const char *type, const char *kind)
{
    return starts_with(type, kind) ? type + strlen(kind) : NULL;
}

const struct json *members_of(const struct builder *builder, const char *type)
{
    const char *key = key_in(type, "enum:");
    const struct json *fact;
    for (size_t i = 0; key && (fact = facts_find(builder->prober->facts, "enum", i)); i++)
        if (strcmp(json_text(fact, "key"), key) == 0 &&
            json_is(json_member(fact, "members"), JSON_ARRAY))
            return json_member(fact, "members");
    return NULL;
}

struct pairs {
    int count;
    struct pair {
        const char *marks[2];
        int cost;
    } items[MOST_PAIRS];
};

static void add_pair(struct pairs *pairs, const char *first, const char *second, int cost)
{
    if (pairs->count < MOST_PAIRS)
        pairs->items[pairs->count++] = (struct pair){{first, second}, cost};
}

static void add_members(struct pairs *pairs, struct builder *builder, const char *type, int cost)
{
    const struct json *members = members_of(builder, type);
    for (uint32_t i = 0; members && i < LESSER(members->count, MOST_MEMBERS_PAIRED); i++)
        for (uint32_t j = 0; j < LESSER(members->count, MOST_MEMBERS_PAIRED); j++) {
            const char *first = members[1 + i].text, *second = members[1 + j].text,
                       *key = key_in(type, "enum:");
            if (i != j)
                add_pair(pairs, SPELL(builder, "%s.%s", key, first),
                         SPELL(builder, "%s.%s", key, second),
                         cost + (i > j) +
                             3 * (mentions(first, TOPIC_EMPTY) || mentions(second, TOPIC_EMPTY)));
        }
}

static void add_texts(struct pairs *pairs, struct builder *builder, bool are_letters)
{
    const struct strvec *literals = &builder->prober->literals;
    bool has_lower_case = strvec_contains(literals, "x");
    bool has_nought = strvec_contains(literals, "O") || strvec_contains(literals, "o");
    add_pair(pairs, "\"X\"", "\"O\"", !strvec_contains(literals, "X"));
    add_pair(pairs, "\"x\"", "\"o\"", has_lower_case ? 0 : 3);
    add_pair(pairs, has_lower_case ? "\"o\"" : "\"O\"", has_lower_case ? "\"x\"" : "\"X\"", 2);
    for (size_t i = 0; i < literals->count; i++)
        for (size_t j = i + 1; j < literals->count; j++)
            if ((!are_letters || (!literals->items[i][1] && !literals->items[j][1])) &&
                !(is_among(literals->items[i], " x o ") && is_among(literals->items[j], " x o ")))
                add_pair(pairs, SPELL(builder, "\"%s\"", literals->items[i]),
                         SPELL(builder, "\"%s\"", literals->items[j]), 1 + has_nought);
}

static struct pairs pairs_for(struct builder *builder, const char *type)
{
    struct pairs pairs = {0};
    const struct json *fact;
    if (is_among(type, " any text char "))
        add_texts(&pairs, builder, strcmp(type, "char") == 0);
    if (is_among(type, " any int ")) {
        if (builder->terms.board_numbers[0] && builder->terms.board_numbers[1])
            add_pair(&pairs, builder->terms.board_numbers[0], builder->terms.board_numbers[1], 0);
        add_pair(&pairs, "1", "2", 0);
        add_pair(&pairs, "0", "1", 1);
        add_pair(&pairs, "1", "-1", !builder->prober->assigns_minus_one);
    }
    if (is_among(type, " any bool "))
        add_pair(&pairs, "true", "false", is_untyped(type) ? 3 : 0);
    add_members(&pairs, builder, type, 0);
    for (size_t i = 0; is_untyped(type) && (fact = facts_find(builder->prober->facts, "enum", i));
         i++) {
        const char *key = json_text(fact, "key");
        add_members(&pairs, builder, SPELL(builder, "enum:%s", key),
                    mentions(key, TOPIC_MARK) || mentions(key, TOPIC_PLAYER) ? 0 : 2);
    }
    return pairs;
}

bool choose_marks(struct builder *builder, const char *type)
{
    struct terms *terms = &builder->terms;
    if (terms->mark_type &&
        (is_untyped(type) || is_untyped(terms->mark_type) || !strcmp(type, terms->mark_type)))
        return true;
    struct pairs pairs = pairs_for(builder, type);
    const struct pair *pair = &pairs.items[choose(&builder->choices, pairs.count)];
    terms->mark_type = type;
    terms->are_marks_passed = false;
    memcpy(terms->marks, pair->marks, sizeof terms->marks);
    return pay(&builder->choices, pair->cost);
}

/* The topics of a name are worked out once, since it is held against every class. */
const char *class_of(const struct builder *builder, struct parameter parameter)
{
    const char *name = parameter.name;
    if (!is_untyped(parameter.type))
        return key_in(parameter.type, "class:");
    bool is_player =
        mentions(name, TOPIC_PLAYER) && !mentions(name, TOPIC_NAME) && !mentions(name, TOPIC_MARK);
    bool is_state = mentions(name, TOPIC_STATE);
    ROUTINE_FOR_EACH (routine, builder->prober->facts) {
        const char *key = routine->owner;
        if (routine->kind != ROUTINE_CONSTRUCTOR || routine->is_test)
            continue;
        /* `board` is named after GameBoard, whatever the case of its first letter. */
        if (word_spells(key, name) || same_word(key, name) ||
            (is_player && mentions(key, TOPIC_PLAYER)) ||
            (is_state && ends_with(key, name + 1) && mentions(key, TOPIC_STATE)))
            return key;
    }
    return NULL;
}

/* The `index`th that makes one, or NULL. */
static const struct routine *constructor_of(const struct builder *builder, const char *class_key,
                                            int index)
{
    ROUTINE_FOR_EACH (routine, builder->prober->facts)
        if (routine_makes(routine, class_key) && !routine->is_test && index-- == 0)
            return routine;
    return NULL;
}

const struct routine *choose_constructor(struct builder *builder, const char *class_key)
{
    int count = 0;
    while (constructor_of(builder, class_key, count))
        count++;
    const struct routine *routine =
        constructor_of(builder, class_key, choose(&builder->choices, count));
    return routine && pay(&builder->choices,
                          2 * mentions(routine->owner, TOPIC_COMPUTER) + routine->is_private)
               ? routine
               : NULL;
}

const char *callee(struct builder *builder, const struct routine *routine)
{
    bool is_static = routine->kind == ROUTINE_FUNCTION && *routine->owner;
    return is_static ? SPELL(builder, "%s.%s", routine->owner, routine->key) : routine->key;
}

/* Subclasses that need no arguments, such as a piece for each player or a rule for each line. */
static const struct routine *ready_made(const struct builder *builder, const char *class_key,
                                        int index)
{
    const struct routine *routine;
    for (int i = 0; (routine = constructor_of(builder, class_key, i)); i++)
        if (routine->required == 0 && strcmp(routine->owner, class_key) != 0 && index-- == 0)
            return routine;
    return NULL;
}

static const char *build_object(struct builder *builder, const char *class_key, int player)
{
    if (player >= 0 && ready_made(builder, class_key, 1) && choose_whether(&builder->choices, 1, 0))
        return SPELL(builder, "%s()", ready_made(builder, class_key, player)->key);
    const struct routine *constructor = choose_constructor(builder, class_key);
    return constructor ? build_call(builder, constructor, player) : NULL;
}

/* The second player is made by the same choices as the first. */
bool choose_player_objects(struct builder *builder, const char *class_key)
{
    struct terms before = builder->terms;
    int depth = builder->choices.depth, cost = builder->choices.cost;
    if (before.objects[0])
        return true;
    builder->is_in_player = true;
    const char *first = build_object(builder, class_key, 0), *second = NULL;
    if (first) {
        builder->terms = before;
        builder->choices.depth = depth;
        builder->choices.cost = cost;
        second = build_object(builder, class_key, 1);
    }
    builder->is_in_player = false;
    builder->terms.objects[0] = first;
    builder->terms.objects[1] = second;
    return second != NULL;
}

/* Which of rows, cols and k: the one that it is named for, or at least cost the next unused one. */
static int choose_number(struct builder *builder, const char *name)
{
    static const enum topic topics[] = {TOPIC_ROW, TOPIC_COL, TOPIC_GOAL};
    for (size_t i = 0; i < COUNT_OF(topics); i++)
        if (mentions(name, topics[i]))
            return (int)i;
    int index = choose(&builder->choices, builder->prober->game->param_count);
    unsigned earlier = (1U << index) - 1, used = builder->terms.numbers_used;
    pay(&builder->choices, used >> index & 1 ? 4 : (used & earlier) != earlier);
    return index;
}

static const char *build_number(struct builder *builder, const char *name)
{
    const struct game *game = builder->prober->game;
    int index = 0;
    if (game->param_count > 1)
        index = choose_number(builder, name);
    else if (builder->terms.numbers_used && !mentions(name, TOPIC_SIZE) &&
             !mentions(name, TOPIC_COL))
        pay(&builder->choices, 2);
    builder->terms.numbers_used |= 1U << index;
    return game->param_count > 0 ? game->params[index].name : "n";
}

/* What a player is known by: a name, a mark, a number, or a kind that both are of. */
static const char *build_trait(struct builder *builder, struct parameter parameter, int player)
{
    struct choices *choices = &builder->choices;
    const struct json *members = members_of(builder, parameter.type);
    bool is_mark = mentions(parameter.name, TOPIC_MARK) || mentions(parameter.type, TOPIC_MARK);
    bool is_name = mentions(parameter.name, TOPIC_NAME), has_marks = builder->terms.mark_type;
    bool is_second_mark = has_marks && builder->is_in_player && !is_mark;
    if (is_among(parameter.type, " any text ") &&
        choose_whether(choices, 2 * is_name + is_second_mark, 3 * is_mark + !is_name))
        return SPELL(builder, "\"%s\"", given_names[player]);
    if (members && members->count > 0 && choose_whether(choices, is_second_mark, 3 * is_mark))
        return SPELL(builder, "%s.%s", key_in(parameter.type, "enum:"), members[1].text);
    if (strcmp(parameter.type, "int") == 0 && !is_mark && builder->is_in_player &&
        choose_whether(choices, 1, 0))
        return player ? "2" : "1";
    return choose_marks(builder, parameter.type) ? builder->terms.marks[player] : NULL;
}

/* Player 2's, of the same kind as player 1's. */
static const char *counterpart_of(struct builder *builder, const char *first)
{
    if (strcmp(first, "p1") == 0)
        return "p2";
    return first == builder->terms.marks[0] ? builder->terms.marks[1]
                                            : SPELL(builder, "\"%s\"", given_names[1]);
}

/* The two players, or else one of each subclass that needs no arguments. */
static const char *build_list(struct builder *builder, struct parameter parameter)
{
    const char *type = parameter.type;
    struct parameter item = {
        "player", *type == '[' ? arena_copy(&builder->arena, type + 1, strlen(type) - 2) : type};
    const char *class_key = key_in(item.type, "class:");
    bool is_players = mentions(parameter.name, TOPIC_PLAYERS) || mentions(item.type, TOPIC_PLAYER);
    if (choose_whether(&builder->choices, 3 * is_players, !is_players)) {
        const char *first = build_value(builder, item, 0);
        return first ? SPELL(builder, "[%s, %s]", first, counterpart_of(builder, first)) : NULL;
    }
    const char *items = "";
    const struct routine *routine;
    for (int i = 0; class_key && (routine = ready_made(builder, class_key, i)); i++)
        items = SPELL(builder, "%s%s%s()", items, i > 0 ? ", " : "", routine->key);
    return SPELL(builder, "[%s]", items);
}

static bool is_about_a_player(struct parameter parameter)
{
    return mentions(parameter.name, TOPIC_PLAYER) || mentions(parameter.name, TOPIC_MARK) ||
           mentions(parameter.name, TOPIC_NAME) || mentions(parameter.type, TOPIC_PLAYER);
}

const char *build_value(struct builder *builder, struct parameter parameter, int player)
{
    struct choices *choices = &builder->choices;
    const char *class_key = class_of(builder, parameter), *type = parameter.type;
    if (!class_key && is_untyped(type) && player >= 0 && !builder->is_in_player &&
        !is_about_a_player(parameter))
        class_key = class_of(builder, (struct parameter){"player", type});
    if (*type == '[' || (is_untyped(type) && mentions(parameter.name, TOPIC_PLAYERS)))
        return builder->is_in_player ? "[]" : build_list(builder, parameter);
    if (class_key && (!is_untyped(type) || choose_whether(choices, 2, 0))) {
        if (player < 0 || builder->is_in_player)
            return build_object(builder, class_key, player);
        return !choose_player_objects(builder, class_key) ? NULL : player ? "p2" : "p1";
    }
    if (strcmp(type, "bool") == 0)
        return choose_whether(choices, 0, 1) ? "true" : "false";
    if (player >= 0)
        return build_trait(builder, parameter, player);
    if (is_untyped(type) && builder->prober->game->param_count > 1 &&
        !builder->terms.numbers_used &&
        choose_whether(choices, 0, mentions(parameter.name, TOPIC_SIZE) ? 0 : 2)) {
        builder->terms.numbers_used = 1U << 0 | 1U << 1;
        return "(rows, cols)";
    }
    if (is_among(type, " any int "))
        return build_number(builder, parameter.name);
    if (members_of(builder, type) || is_among(type, " text char "))
        return build_trait(builder, parameter, 0);
    return pay(choices, 3) ? "null" : NULL;
}

/*
 * Which player a parameter is for, or -1. Of two that are alike, the second is player 2's just if
 * the first is player 1's. `subjects` has the answers for the earlier parameters.
 */
static int choose_subject(struct builder *builder, const struct routine *routine, int index,
                          const int *subjects)
{
    struct parameter parameter = routine_parameter(routine, index);
    bool is_number = mentions(parameter.name, TOPIC_SIZE) || mentions(parameter.name, TOPIC_ROW) ||
                     mentions(parameter.name, TOPIC_COL) || mentions(parameter.name, TOPIC_STATE);
    bool is_likely = is_about_a_player(parameter);
    int partner = -1, alike = 0;
    for (int i = 0; i < routine->required; i++) {
        struct parameter other = routine_parameter(routine, i);
        bool is_alike = !strcmp(other.type, parameter.type) &&
                        is_about_a_player(other) == is_likely &&
                        mentions(other.name, TOPIC_NAME) == mentions(parameter.name, TOPIC_NAME) &&
                        !mentions(other.name, TOPIC_SIZE);
        partner = is_alike && i < index ? i : partner;
        alike += is_alike;
    }
    if (partner >= 0 && (alike == 2 || subjects[partner] == 0))
        return subjects[partner] == 0 ? 1 : -1;
    int cost = is_likely ? 0 : is_number ? 4 : alike == 2 ? 1 : 2;
    return *parameter.type != '[' && choose_whether(&builder->choices, 3 * is_likely, cost) ? 0
                                                                                            : -1;
}

bool lacks_numbers(const struct builder *builder)
{
    unsigned all = (1U << builder->prober->game->param_count) - 1;
    return !selection_is_fixed(&builder->prober->exam->selection) &&
           builder->terms.numbers_used != all;
}

/* Optional parameters are left out, unless the header has numbers still to be given. */
static bool wants_argument(struct builder *builder, const struct routine *routine, int index,
                           int player)
{
    if (index < routine->required)
        return true;
    if (index >= MOST_PARAMETERS || (index >= routine->count && !routine->is_variadic))
        return false;
    return (player < 0 && lacks_numbers(builder)) ||
           (index < routine->count && choose_whether(&builder->choices, 0, player < 0 ? 3 : 1));
}

const char *build_call(struct builder *builder, const struct routine *routine, int player)
{
    const char *arguments =
        builder->nesting < DEEPEST_NESTING && routine->required <= MOST_PARAMETERS ? "" : NULL;
    int subjects[MOST_PARAMETERS];
    builder->nesting++;
    for (int i = 0; arguments && wants_argument(builder, routine, i, player); i++) {
        subjects[i] = player >= 0 ? player : choose_subject(builder, routine, i, subjects);
        const char *value = build_value(builder, routine_parameter(routine, i), subjects[i]);
        arguments = value && pay(&builder->choices, 0)
                        ? SPELL(builder, "%s%s%s", arguments, i > 0 ? ", " : "", value)
                        : NULL;
    }
    builder->nesting--;
    return arguments ? SPELL(builder, "%s(%s)", callee(builder, routine), arguments) : NULL;
}
