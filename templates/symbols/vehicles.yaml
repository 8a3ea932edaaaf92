# The pictures in the folder `vehicles`, in the order of the digits. A small grid takes the first ones.
pictures: [car, boat, rocket, train, balloon, plane, bicycle, tractor, bus]
