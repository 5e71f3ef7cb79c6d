/* Chooses among routines of one name, and calls one. */
#include "runtime.h"

static bool is_given(const struct call *call, const struct parameter *parameter)
{
    return parameter->use < GJ_SELF || (parameter->use == GJ_SELF && !call->self.type);
}

/* 0 if the arguments do not fit, and more the better they do. */
static int rate(const struct call *call, const struct routine *routine)
{
    int rating = 1, used = 0;
    for (int i = 0; i < routine->count; i++) {
        const struct parameter *parameter = &routine->parameters[i];
        if (!is_given(call, parameter) || (used == call->count && parameter->is_optional))
            continue;
        enum fit fit = used < call->count ? gj_fit(call->given[used++], parameter->type) : MISFIT;
        if (fit == MISFIT)
            return 0;
        rating += (int)fit;
    }
    return used == call->count && routine->invoke ? rating : 0;
}

/* Sets `call->self` to what the routine takes. False if the receiver has no such routine. */
static bool set_receiver(struct call *call, const struct routine *routine, struct value receiver)
{
    bool is_object = receiver.type != &gj_scope, is_top = !is_object && !receiver.at;
    call->self = (struct value){.type = routine->role >= GJ_INITIALIZER ? routine->owner : NULL};
    if (is_object && routine->takes_object)
        call->self = receiver;
    else if (is_object && routine->role != GJ_FUNCTION)
        return false;
    return is_top || gj_belongs_to(receiver, routine->owner);
}

bool gj_choose(struct call *call, struct value receiver, struct bytes choices)
{
    struct value self = {0};
    int best = 0;
    FOR_EACH_ENTRY (routine, routine, choices) {
        if (!set_receiver(call, routine, receiver))
            continue;
        int rating = rate(call, routine);
        if (rating == 0 && routine->takes_object && !call->self.at) {
            call->self.type = NULL; /* the object of a function of C may be among the arguments */
            rating = rate(call, routine);
        }
        bool overrides = call->routine && routine->owner != call->routine->owner &&
                         gj_is_a(routine->owner, call->routine->owner);
        if (rating > best || !call->routine || (rating == best && overrides)) {
            best = rating;
            self = call->self;
            call->routine = routine;
        }
    }
    call->self = self;
    return best > 0;
}

bool gj_choose_constructor(struct call *call, struct gj_type *type, struct value list)
{
    if (!gj_is_list(list))
        return false;
    FOR_EACH_ITEM (each, list) {
        if (call->count == GJ_MOST_ARGUMENTS)
            return false;
        call->given[call->count++] = each.item;
    }
    call->self.type = type;
    FOR_EACH_ENTRY (routine, routine, gj_routines) {
        if (routine->owner == type && routine->role >= GJ_FACTORY && rate(call, routine) > 0) {
            call->routine = routine;
            return true;
        }
    }
    return false;
}

/* Makes an argument that C needs beside a list: its length, say, or room for the results. */
static void *describe_list(struct value list, const struct parameter *parameter)
{
    struct gj_type *type = parameter->type;
    void *at = gj_scratch(type->size);
    struct cursor row = {.list = list};
    if (parameter->use == GJ_LENGTH) {
        gj_store(at, type->size, gj_length(list));
    } else if (parameter->use == GJ_WIDTH) {
        gj_store(at, type->size, gj_advance(&row) ? gj_length(row.item) : 0);
    } else {
        size_t size = type->item->size;
        long room = parameter->use == GJ_RESULT_LENGTH ? 1 : gj_length(list) + 1;
        char *place = *(char **)at = gj_zeroed((size_t)room * size);
        for (; parameter->use == GJ_ROW_LENGTHS && gj_advance(&row); place += size)
            gj_store(place, size, gj_length(row.item));
    }
    return at;
}

static struct value counted_list(const struct call *call)
{
    const struct routine *routine = call->routine;
    for (int i = 0, used = 0; i < routine->count; i++) {
        if (routine->parameters[i].use == GJ_COUNTED)
            return gj_unwrap(call->given[used]);
        used += is_given(call, &routine->parameters[i]);
    }
    return GJ_NULL;
}

/* Without a length of its own, an array of results has an item for each that was given. */
static struct value listed_result(const struct routine *routine, void **arguments,
                                  struct value result, struct value list)
{
    long length = result.type->kind == GJ_POINTER && result.type->item->kind != GJ_CLASS
                      ? gj_length(list)
                      : -1;
    for (int i = 0; i < routine->count; i++) {
        struct gj_type *type = routine->parameters[i].type;
        if (routine->parameters[i].use == GJ_RESULTS) {
            result = (struct value){type, .at = arguments[i]};
            length = gj_length(list);
        } else if (routine->parameters[i].use == GJ_RESULT_LENGTH) {
            length = gj_unwrap((struct value){type->item, .at = *(void **)arguments[i]}).number;
        }
    }
    if (length < 0 || result.type->kind != GJ_POINTER || (length > 0 && !*(void **)result.at))
        return result;
    return (struct value){gj_array(result.type->item, length), .at = *(void **)result.at};
}

struct value gj_invoke(struct call *call)
{
    const struct routine *routine = call->routine;
    void *arguments[GJ_MOST_ARGUMENTS] = {0};
    struct value list = counted_list(call), *given = call->given;
    bool is_new = routine->role >= GJ_INITIALIZER && call->self.type && !call->self.at;
    if (is_new)
        call->self.at = gj_zeroed(routine->owner->size);
    int count = 0;
    for (; count < routine->count; count++) {
        const struct parameter *parameter = &routine->parameters[count];
        if (parameter->use > GJ_SELF)
            arguments[count] = describe_list(list, parameter);
        else if (!is_given(call, parameter))
            arguments[count] = gj_argument(&call->self, parameter);
        else if (given == call->given + call->count)
            break;
        else if (routine->role == GJ_IMPLICIT)
            gj_convert(*given++, parameter->type, (char *)call->self.at + parameter->offset);
        else
            arguments[count] = gj_argument(given++, parameter);
    }
    struct value result = {routine->result, .at = routine->invoke(arguments, count)};
    if (is_new)
        return call->self;
    return gj_is_list(list) ? listed_result(routine, arguments, result, list) : result;
}
