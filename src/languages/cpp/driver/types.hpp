// Describes types to the runtime. They are known by what they can do, so that few headers are
// needed: this is read after the submission, whose own names they might clash with. It keeps to
// the library of C++14, as which an older submission is compiled.
#ifndef GRIDJUDGE_TYPES_HPP
#define GRIDJUDGE_TYPES_HPP

#include <new>
#include <type_traits>
#include <utility>

#include "gridjudge.h"

namespace gj
{

// Every source shares this. The rest is each one's own, since they may not see the same classes.
template <class T> gj_type description = {};
template <class T> T &some();

// NOLINTNEXTLINE(cert-dcl59-cpp): see above
namespace
{

template <class T> using Plain = std::remove_cv_t<std::remove_reference_t<T>>;

// The glue sets this for each of the submission's classes and enums.
template <class T> constexpr const char *key_of = nullptr;

#define GJ_TRAIT(trait, ...) \
    template <class T, class = void> constexpr bool trait = false; \
    template <class T> constexpr bool trait<T, std::void_t<decltype(__VA_ARGS__)>> = true

template <class T> using Item = Plain<typename T::value_type>;
template <class T> using Iterator = decltype(some<const T>().begin());
template <class T> using Held = Plain<decltype(*some<T>())>;

GJ_TRAIT(is_complete, sizeof(T));
GJ_TRAIT(is_string,
         std::enable_if_t<std::is_same<typename T::traits_type::char_type, char>::value>(),
         some<T>().substr());
GJ_TRAIT(is_range, some<Item<T>>(), some<const T>().begin() != some<const T>().end(),
         std::enable_if_t<sizeof(Iterator<T>) <= sizeof(gj_position::iterator)>());
GJ_TRAIT(is_map, some<typename T::mapped_type>());
GJ_TRAIT(is_growable, some<T>().insert(some<T>().end(), std::declval<Item<T>>()));
GJ_TRAIT(is_queue, some<T>().push(std::declval<Item<T>>()));
GJ_TRAIT(is_tuple, some<std::tuple_element_t<std::tuple_size<T>::value - 1, T>>());
GJ_TRAIT(is_optional, some<const T>().value_or(some<Held<T>>()));
GJ_TRAIT(is_smart_pointer, some<Held<T>>(), some<typename T::element_type>(), some<T>().get());
GJ_TRAIT(is_shared_pointer, some<T>().use_count());

template <class T> constexpr gj_kind kind_of()
{
    if constexpr (!is_complete<T>)
        return std::is_void<T>::value ? GJ_VOID : GJ_OTHER;
    else if constexpr (std::is_enum<T>::value || key_of<T> != nullptr)
        return std::is_enum<T>::value ? GJ_ENUM : GJ_CLASS;
    else if constexpr (std::is_integral<T>::value)
        return std::is_same<T, bool>::value   ? GJ_BOOL
               : std::is_same<T, char>::value ? GJ_CHAR
               : std::is_signed<T>::value     ? GJ_INT
                                              : GJ_UNSIGNED;
    else if constexpr (!std::is_class<T>::value)
        return std::is_floating_point<T>::value       ? GJ_REAL
               : std::is_same<T, const char *>::value ? GJ_C_STRING
               : std::is_pointer<T>::value            ? GJ_POINTER
               : std::is_array<T>::value              ? GJ_ARRAY
                                                      : GJ_OTHER;
    else if constexpr (is_string<T> || is_optional<T> || is_smart_pointer<T>)
        return is_string<T> ? GJ_STRING : is_optional<T> ? GJ_OPTIONAL : GJ_SMART_POINTER;
    else if constexpr (is_tuple<T>)
        return is_range<T> ? GJ_ARRAY : GJ_TUPLE;
    else
        return is_map<T> ? GJ_MAP : is_range<T> || is_queue<T> ? GJ_LIST : GJ_OTHER;
}

template <class T> void *address_of(T &object)
{
    return const_cast<void *>(static_cast<const volatile void *>(__builtin_addressof(object)));
}

// `Given` says that values of the type are to be made, and not only read.
template <class T, bool Given = false> GJ_UNOPTIMIZED gj_type *type_of();

template <class T, std::size_t I = 0> void *read_part(T &tuple, gj_position *position)
{
    using std::get;
    if constexpr (I == std::tuple_size<T>::value) {
        return nullptr;
    } else {
        if (position->index != I)
            return gj::read_part<T, I + 1>(tuple, position);
        position->type = type_of<Plain<std::tuple_element_t<I, T>>>();
        return gj::address_of(get<I>(tuple));
    }
}

template <class T> void *read_item(const T &range, gj_position *position)
{
    void *memory = position->iterator;
    Iterator<T> &iterator = position->index == 0 ? *::new (memory) Iterator<T>(range.begin())
                                                 : ++*static_cast<Iterator<T> *>(memory);
    if (!(iterator != range.end()))
        return nullptr;
    if constexpr (std::is_reference<decltype(*iterator)>::value)
        return gj::address_of(*iterator);
    else // as in a vector<bool>
        return ::new (gj_scratch(sizeof(Item<T>))) Item<T>(*iterator);
}

template <class T> void *read_from(void *container, gj_position *position)
{
    T &from = *static_cast<T *>(container);
    if constexpr (kind_of<T>() == GJ_STRING)
        return __builtin_memcpy(gj_scratch(from.size() + 1), from.data(), from.size());
    else if constexpr (kind_of<T>() == GJ_TUPLE)
        return gj::read_part(from, position);
    else if constexpr (is_range<T> && !is_optional<T>)
        return gj::read_item(from, position);
    else
        return from ? gj::address_of(*from) : nullptr;
}

template <class T> void make_at(void *into, void *from)
{
    constexpr gj_kind kind = kind_of<T>();
    if constexpr (kind == GJ_STRING)
        ::new (into) T(static_cast<const char *>(from));
    else if constexpr (kind == GJ_OPTIONAL)
        from ? ::new (into) T(std::move(*static_cast<Held<T> *>(from))) : ::new (into) T();
    else if constexpr (kind == GJ_SMART_POINTER && is_shared_pointer<T>) // the plan keeps it too
        ::new (into) T(static_cast<Held<T> *>(from), [](const void *) {});
    else if constexpr (kind == GJ_SMART_POINTER)
        ::new (into) T(static_cast<Held<T> *>(from));
    else if constexpr (kind >= GJ_TUPLE)
        ::new (into) T();
    else if constexpr (std::is_copy_constructible<T>::value)
        ::new (into) T(*static_cast<const T *>(from));
    else
        ::new (into) T(std::move(*static_cast<T *>(from)));
}

template <class T> void add_to(void *container, void *item)
{
    T &list = *static_cast<T *>(container);
    if constexpr (is_queue<T>)
        list.push(std::move(*static_cast<Item<T> *>(item)));
    else
        list.insert(list.end(), std::move(*static_cast<Item<T> *>(item)));
}

template <class T> void destroy_at(void *object)
{
    static_cast<T *>(object)->~T();
}

template <class T> constexpr bool can_be_made()
{
    constexpr gj_kind kind = kind_of<T>();
    if constexpr (kind == GJ_CLASS) // a copy that is declared may still fail to compile
        return !GJ_IS_MINIMAL && std::is_move_constructible<T>::value;
    else if constexpr (kind >= GJ_STRING)
        return std::is_default_constructible<T>::value &&
               (kind < GJ_LIST || is_growable<T> || is_queue<T>);
    return false;
}

// What is only pointed to need not be copied.
template <class T, bool Given> gj_type *target_of()
{
    return type_of < T, Given && kind_of<T>() != GJ_CLASS > ();
}

template <class T, bool Given, std::size_t... I> gj_type *first_part(std::index_sequence<I...>)
{
    gj_type *parts[] = {type_of<Plain<std::tuple_element_t<I, T>>, Given>()...};
    description<T>.count = sizeof...(I);
    return parts[0];
}

template <class T, bool Given> GJ_UNOPTIMIZED void describe(gj_type &type)
{
    constexpr gj_kind kind = kind_of<T>();
    type.kind = kind;
    type.size = sizeof(T);
    type.key = key_of<T>;
    type.is_plain = std::is_trivially_copyable<T>::value;
    if constexpr (kind == GJ_OPTIONAL)
        type.item = type_of<Held<T>, Given>();
    else if constexpr (kind == GJ_SMART_POINTER)
        type.item = target_of<Held<T>, Given>();
    else if constexpr (kind == GJ_TUPLE)
        type.item = first_part<T, Given>(std::make_index_sequence<std::tuple_size<T>::value>());
    else if constexpr (kind >= GJ_LIST)
        type.item = type_of<Item<T>, Given>();
    if constexpr (kind >= GJ_STRING && (kind < GJ_LIST || is_range<T>))
        type.read = read_from<T>;
    if constexpr (Given && can_be_made<T>()) {
        type.make = make_at<T>;
        if constexpr (kind >= GJ_STRING)
            type.destroy = destroy_at<T>;
        if constexpr (kind >= GJ_LIST)
            type.add = add_to<T>;
    }
}

template <class T, bool Given> gj_type *type_of()
{
    constexpr gj_kind kind = kind_of<T>();
    if constexpr (kind == GJ_POINTER) {
        return gj_pointer(target_of<Plain<std::remove_pointer_t<T>>, Given>());
    } else if constexpr (kind == GJ_ARRAY) {
        using Element = Plain<decltype(some<T>()[0])>;
        return gj_array(type_of<Element, Given>(), sizeof(T) / sizeof(Element));
    } else if constexpr (!is_complete<T>) {
        return kind == GJ_VOID ? gj_basic(kind, 0) : &description<T>;
    } else if constexpr (!std::is_class<T>::value && key_of<T> == nullptr) {
        return gj_basic(kind, sizeof(T));
    } else {
        static bool is_described; // a type may hold itself
        if (!std::exchange(is_described, true))
            gj::describe<T, Given>(description<T>);
        return &description<T>;
    }
}

} // namespace
} // namespace gj

#endif
