# Installing and building, for the other scripts. Everything here writes to standard error only.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
    cmake ninja-build pkg-config clang-22 lld-22 llvm-22-dev llvm-22-tools libclang-rt-22-dev
    libc6-dev libc6-dev-i386 newlib-source xz-utils libglib2.0-dev libjansson-dev libzydis-dev libelf-dev
    zlib1g-dev libcmocka-dev
)
# shellcheck disable=SC2034
{
    qemu_packages=(qemu-user qemu-system-x86)
    test_packages=(
        "${qemu_packages[@]}" gdb grub-common grub-pc-bin grub-efi-amd64-bin xorriso mtools ovmf
        make jq file dpkg-dev man-db
    )
    lint_packages=(git clang-format-22 clang-tidy-22 shellcheck)
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages [PACKAGE...]: those that building needs, and these.
install_packages() {
    local package installed missing=() wanted=("${build_packages[@]}" "$@")
    if ! command -v apt-get >/dev/null; then
        echo "kiln: without apt, install your system's equivalents of: ${wanted[*]}"
        return
    fi
    installed=$(dpkg-query --show --showformat '${Package} ${db:Status-Status}\n' "${wanted[@]}" \
        2>/dev/null || true)
    for package in "${wanted[@]}"; do
        [[ $'\n'$installed == *$'\n'"$package installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "kiln: installing with apt: ${missing[*]}"
    # One unreachable source, such as a vendor's, need not stop Debian's packages.
    as_root apt-get update -qq </dev/null || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >/dev/null
} >&2

# Makes the .NET 10 SDK usable if it can. Debian has no package of it, but conda-forge does.
provide_dotnet() {
    local prefix=$root/.cache/dotnet
    if [[ $("${DOTNET_ROOT:+$DOTNET_ROOT/}dotnet" --list-sdks 2>/dev/null) =~ (^|$'\n')10\. ]]; then
        return
    fi
    if [[ ! -x $prefix/lib/dotnet/dotnet ]]; then
        command -v micromamba >/dev/null || return 1
        echo "kiln: installing the .NET 10 SDK from conda-forge in $prefix"
        micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
            'dotnet-sdk=10' </dev/null || return 1
    fi
    export DOTNET_ROOT=$prefix/lib/dotnet PATH=$prefix/lib/dotnet:$PATH
} >&2

# build_kiln TARGET: quiet unless there is work to do or it fails.
build_kiln() {
    local log
    if [[ ! -f $root/build/build.ninja && ! -f $root/build/Makefile ]]; then
        echo "kiln: building in $root/build"
        cmake -S "$root" -B "$root/build" -G Ninja --log-level=WARNING >/dev/null
    fi
    log=$(cmake --build "$root/build" --parallel "$(nproc)" --target "$1" 2>&1 </dev/null) || {
        echo "$log"
        return 1
    }
} >&2
