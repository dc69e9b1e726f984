#!/bin/sh
# hand-in.sh list|pack, from the folder above kit/: list the student's own files, the
# answer file apart; or pack them with it, within the marker's limits.
name=$(cat kit/name)
own() {
    find . -name '.?*' -prune -o -path ./kit -prune -o -path ./build -prune -o -type f ! -name '*~' -print |
        cut -c 3- | grep -vxF -e Makefile -e "$name.nw" -e "$name.pdf" -e "$name-handout.pdf" -e "$name-hand-in.zip"
    for picture in build/*.pdf build/*.png; do
        if [ -f "$picture" ] && grep -qF -e "$picture" -e "${picture%.*}}" "$name.nw"; then echo "$picture"; fi
    done
}
[ "$1" = pack ] || { own; exit 0; }

{ echo "$name.nw" && own; } > build/weave/packed
# A student without TeX may have made a PDF of that name some other way.
if [ -f "$name.pdf" ] && ! grep -aqF '/Creator (pacbayes script)' "$name.pdf"; then
    echo "$name.pdf" >> build/weave/packed
fi
bytes=$(while IFS= read -r file; do cat "./$file"; done < build/weave/packed | wc -c)
if [ "$bytes" -gt 50000000 ] || [ "$(wc -l < build/weave/packed)" -gt 200 ]; then
    echo "Nothing was packed: the marker reads 200 files and 50 MB at most. Move some out of this folder." >&2
    exit 1
fi
rm -f build/weave/packed.zip
zip -q -nw build/weave/packed.zip -@ < build/weave/packed && mv build/weave/packed.zip "$name-hand-in.zip" || exit
echo "Upload $name-hand-in.zip, which holds:"
sed 's/^/    /' build/weave/packed
[ -f build/weave/script.pdf ] || exit 0
echo "The marker will see $name.pdf. Read it first."
[ -t 1 ] || exit 0
for viewer in wslview xdg-open open; do
    command -v $viewer > /dev/null || continue
    $viewer "$name.pdf" > /dev/null 2>&1 &
    break
done
