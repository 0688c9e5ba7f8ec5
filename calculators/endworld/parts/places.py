"""Where the standard sectors and zones stand, in every drawing of them."""

PLACES = {
    "Head": "top",
    "Front": "left",
    "Arms": "left",
    "Torso": "middle",
    "Rear": "right",
    "Grazing": "right",
    "Limbs": "base",
    "Legs": "base",
}
