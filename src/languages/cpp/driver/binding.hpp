// What glue calls. The glue offers each routine that a skim of the source suggests as a generic
// lambda, and only what the compiler would let an outsider call is bound.
#ifndef GRIDJUDGE_BINDING_HPP
#define GRIDJUDGE_BINDING_HPP

#ifndef GJ_IS_MINIMAL
#define GJ_IS_MINIMAL 0
#endif

#include "types.hpp"

#define GJ_LAMBDA(...) \
    [](auto *gj_self, auto &&...gj_given) -> decltype(__VA_ARGS__) { return __VA_ARGS__; }
#define GJ_GIVEN static_cast<decltype(gj_given)>(gj_given)...
#define GJ_METHOD(name) GJ_LAMBDA(gj_self->name(GJ_GIVEN))
#define GJ_FUNCTION(name) GJ_LAMBDA(name(GJ_GIVEN))
#define GJ_CONSTRUCTOR \
    GJ_LAMBDA(void(::new ((void *)gj_self) gj::Plain<decltype(*gj_self)>(GJ_GIVEN)))
#define GJ_AGGREGATE \
    GJ_LAMBDA(void(::new ((void *)gj_self) gj::Plain<decltype(*gj_self)>{GJ_GIVEN}))

namespace gj
{
// NOLINTNEXTLINE(cert-dcl59-cpp): as in types.hpp
namespace
{

struct Routine {
    const char *file, *key;
    const char *parameters[12];
};

template <class Call, class... A>
using Returned = decltype(std::declval<Call>()(std::declval<A>()...));
template <class, class Call, class... A> constexpr bool is_callable = false;
template <class Call, class... A>
constexpr bool is_callable<std::void_t<Returned<Call, A...>>, Call, A...> = true;

// The runtime makes an object to be moved from for each parameter that is not a reference.
template <class P> using Passed = P &&;

template <std::size_t I, class P, class... Rest> struct Nth : Nth<I - 1, Rest...> {
};
template <class P, class... Rest> struct Nth<0, P, Rest...> {
    using type = P;
};

template <gj_role Role, class Owner, class Call, class... P> struct Binding {
    template <std::size_t I> using At = typename Nth<I, P..., void>::type;
    static constexpr int first = Role != GJ_FUNCTION; // the object comes before the arguments
    static inline const Call *call;

    template <std::size_t... I> static void *make_call(void **given, std::index_sequence<I...>)
    {
        if constexpr (is_callable<void, const Call &, Owner *, Passed<At<I>>...>) {
            using Result = Returned<const Call &, Owner *, Passed<At<I>>...>;
            auto result = [given]() -> Result {
                return (*call)(static_cast<Owner *>(given[0]),
                               static_cast<Passed<At<I>>>(*(Plain<At<I>> *)given[first + I])...);
            };
            if constexpr (std::is_void<Result>::value) {
                result();
                return nullptr;
            } else if constexpr (std::is_lvalue_reference<Result>::value) {
                return gj::address_of(result());
            } else {
                void *copy = ::new (gj_scratch(sizeof(Result))) Plain<Result>(result());
                if constexpr (!std::is_trivially_destructible<Plain<Result>>::value)
                    gj_destroy_later(destroy_at<Plain<Result>>, copy);
                return copy;
            }
        }
        gj_raise("misfit", "it cannot be called with these arguments");
    }

    template <std::size_t N> static void *invoke(void **given, int count)
    {
        if constexpr (N < sizeof...(P))
            if (count > first + static_cast<int>(N))
                return invoke<N + 1>(given, count);
        return make_call(given, std::make_index_sequence<N>());
    }
};

// In a parameter or a result, a `char *` is a text.
template <class T>
using Declared = std::conditional_t<std::is_same<Plain<T>, char *>::value, const char *, Plain<T>>;

template <class P> GJ_UNOPTIMIZED void bind_parameter(const char *name, bool is_optional)
{
    if constexpr (!std::is_lvalue_reference<P>::value)
        gj_add_parameter(name, type_of<Declared<P>, true>(), GJ_MOVED, is_optional);
    else
        gj_add_parameter(name, target_of<Declared<P>, true>(),
                         std::is_const<std::remove_reference_t<P>>::value ? GJ_READ : GJ_CHANGED,
                         is_optional);
}

template <class Owner> gj_type *owner_of()
{
    return std::is_void<Owner>::value ? nullptr : type_of<Owner>();
}

template <gj_role Role, class Owner, std::size_t Required, class Call, class... P>
GJ_UNOPTIMIZED void bind(void (*)(P...), const Routine &routine, Call call)
{
    using Bound = Binding<Role, Owner, Call, P...>;
    if constexpr (is_callable<void, const Call &, Owner *, Passed<P>...>) {
        static const Call kept = call;
        Bound::call = &kept;
        gj_add_routine(Role, routine.file, owner_of<Owner>(), routine.key,
                       type_of<Declared<Returned<const Call &, Owner *, Passed<P>...>>>(),
                       Bound::template invoke<Required>);
        if (Role != GJ_FUNCTION)
            gj_add_parameter("", type_of<Owner>(), GJ_SELF, false);
        [[maybe_unused]] std::size_t i = 0;
        ((gj::bind_parameter<P>(routine.parameters[i], i >= Required), i++), ...);
    }
}

template <class T, class Base> void bind_base()
{
    if constexpr (std::is_convertible<T *, Base *>::value)
        gj_add_base(type_of<T>(), type_of<Base>(), [](void *object) -> void * {
            return static_cast<Base *>(static_cast<T *>(object));
        });
}

template <class Owner, class T> void bind_variable(const char *key, T &variable)
{
    gj_add_variable(owner_of<Owner>(), key, type_of<Plain<T>>(), gj::address_of(variable));
}

// The offset is read from the pointer, which is no more than that in the compilers' common ABI.
template <class Owner, class T> GJ_UNOPTIMIZED void bind_field(const char *key, T Owner::*field)
{
    long offset = 0;
    static_assert(sizeof field == sizeof offset, "a pointer to a field is an offset");
    __builtin_memcpy(&offset, &field, sizeof offset);
    gj_add_field(type_of<Owner>(), key, type_of<Plain<T>>(), offset);
}

// An explicit instantiation may name a private field. That of Exposure defines the function that
// its Field declares, which the glue can then call.
template <int Number> struct Field {
    friend void bind_exposed(Field, const char *key);
};

template <int Number, class Pointer, Pointer field> struct Exposure {
    friend void bind_exposed(Field<Number>, const char *key)
    {
        gj::bind_field(key, field);
    }
};

} // namespace
} // namespace gj

#endif
