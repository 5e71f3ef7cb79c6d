// What glue calls. The glue offers whatever a skim of the source suggests, each as a generic
// lambda, and only what the compiler would let an outsider use is bound.
#ifndef GRIDJUDGE_BINDING_HPP
#define GRIDJUDGE_BINDING_HPP

#include "values.hpp"

#define GJ_LAMBDA(...) \
    [](auto &gj_self, auto &&...gj_given) -> decltype(__VA_ARGS__) { return __VA_ARGS__; }
#define GJ_GIVEN static_cast<decltype(gj_given)>(gj_given)...
#define GJ_METHOD(name) GJ_LAMBDA(gj_self.name(GJ_GIVEN))
#define GJ_FUNCTION(name) GJ_LAMBDA(name(GJ_GIVEN))
#define GJ_FIELD(name) [](auto &gj_self) -> decltype(void(gj_self.name)) { gj::put(gj_self.name); }

namespace gj
{

struct Routine {
    const char *kind, *owner, *name;
    const char *parameters[12];
};

template <class Call, class... A>
using Returned = decltype(std::declval<Call>()(std::declval<A>()...));
template <class, class Call, class... A> constexpr bool returns = false;
template <class Call, class... A>
constexpr bool returns<std::void_t<Returned<Call, A...>>, Call, A...> = true;
template <class Call, class... A> constexpr bool is_callable = returns<void, Call, A...>;

// What stands for the object in a call that has none.
struct Nobody {
};

template <class T> struct Construct {
    // In zeroed memory, so that a member that nothing sets is the same on every run.
    template <class... A>
    auto operator()(void *&self, A &&...given) const
        -> decltype(void(T(static_cast<A &&>(given)...)))
    {
        unsigned long size = sizeof(T) + alignof(T);
        char *memory = static_cast<char *>(gj_zeroed(size));
        memory += alignof(T) - reinterpret_cast<unsigned long>(memory) % alignof(T);
        self = ::new (static_cast<void *>(memory)) T(static_cast<A &&>(given)...);
    }
};

template <class Self> Self &self_from(void **self)
{
    static Nobody nobody;
    if constexpr (std::is_same<Self, Nobody>::value)
        return nobody;
    else if constexpr (std::is_same<Self, void *>::value)
        return *self;
    else
        return *static_cast<Self *>(*self);
}

template <class T> T &unmoved(T &&value)
{
    return value;
}

// As the parameter wants it: a temporary may stand for a reference.
template <class P>
using Passed = std::conditional_t<std::is_lvalue_reference<P>::value, P, Plain<P> &&>;

template <std::size_t I, class P, class... Rest> struct Nth : Nth<I - 1, Rest...> {
};
template <class P, class... Rest> struct Nth<0, P, Rest...> {
    using type = P;
};

template <class Self, class Call, class... P> struct Binding {
    template <std::size_t I> using At = typename Nth<I, P..., void>::type;
    static inline const Call *call;

    template <std::size_t... I> static constexpr bool accepts(std::index_sequence<I...>)
    {
        if constexpr ((is_givable<Plain<At<I>>>() && ...))
            return is_callable<const Call &, Self &, Passed<At<I>>...>;
        return false;
    }

    template <std::size_t... I>
    static decltype(auto) make_call(Self &self, const gj_value *given, std::index_sequence<I...>)
    {
        return finish(self,
                      static_cast<Passed<At<I>>>(gj::unmoved(gj::take<Plain<At<I>>>(given[I])))...);
    }

    // The result may refer to an argument, so it is written while they last.
    template <class... A> static void finish(Self &self, A &&...given)
    {
        using Result = Returned<const Call &, Self &, A...>;
        if constexpr (std::is_same<Result, char *>::value) {
            gj_put_text((*call)(self, static_cast<A &&>(given)...));
        } else if constexpr (!std::is_void<Result>::value) {
            gj::put((*call)(self, static_cast<A &&>(given)...));
        } else {
            (*call)(self, static_cast<A &&>(given)...);
            if constexpr (!std::is_same<Self, void *>::value)
                gj_put_null();
        }
    }

    template <std::size_t N> static void invoke(void **self, const gj_value *given, int count)
    {
        if constexpr (N < sizeof...(P))
            if (count > static_cast<int>(N))
                return invoke<N + 1>(self, given, count);
        if constexpr (accepts(std::make_index_sequence<N>()))
            make_call(gj::self_from<Self>(self), given, std::make_index_sequence<N>());
        else
            gj_note_raise("runtime", "it cannot be called with these arguments");
    }
};

template <class Self, std::size_t Required, class Call, class... P>
void bind(void (*)(P...), const Routine &routine, Call call)
{
    using Bound = Binding<Self, Call, P...>;
    if constexpr (is_callable<const Call &, Self &, Passed<P>...>) {
        using Result = Returned<const Call &, Self &, Passed<P>...>;
        Bound::call = ::new (gj_zeroed(sizeof call)) Call(call);
        gj_add_routine(routine.kind, routine.owner, routine.name,
                       std::is_void<Result>::value ? "void" : "any",
                       Bound::template invoke<Required>);
        [[maybe_unused]] std::size_t i = 0;
        ((gj_add_parameter(routine.parameters[i], type_fact<Plain<P>>(), i >= Required), i++), ...);
    }
}

template <class T, class Read> void bind_field(const char *name, Read read)
{
    if constexpr (is_callable<Read &, const T &>) {
        static const Read kept = read;
        gj_add_field(name_of<T>, name,
                     [](const void *object) { kept(*static_cast<const T *>(object)); });
    }
}

} // namespace gj

#endif
