# What a bot's author might ask `find`, for the slots of the Schema-Guided Dialogue corpus. Model-written.
Restaurants_2:
  location: The user wants to eat in ?city
  number_of_seats: The user wants a table for ?number people
  time: The user wants a table at ?time
  date: The user wants a table on ?date
  category: The user wants ?cuisine food
  restaurant_name: The user wants a table at ?restaurant
Flights_3:
  origin_city: The user wants to fly from ?city
  destination_city: The user wants to fly to ?city
  departure_date: The user wants to fly on ?date
  return_date: The user wants to fly back on ?date
  passengers: The user wants a flight for ?number people
  airlines: The user wants to fly with ?airline
Buses_1:
  from_location: The user wants a bus from ?city
  to_location: The user wants a bus to ?city
  leaving_date: The user wants to take the bus on ?date
  travelers: The user needs ?number bus tickets
RideSharing_1:
  destination: The user wants a cab to ?place
  number_of_riders: The ride is for ?number people
RentalCars_1:
  pickup_city: The user wants to rent a car in ?city
  pickup_date: The user picks up the car on ?date
  pickup_time: The user picks up the car at ?time
  dropoff_date: The user returns the car on ?date
Hotels_4:
  location: The user wants a hotel in ?city
  number_of_rooms: The user needs ?number hotel rooms
  check_in_date: The user wants to check in to the hotel on ?date
  stay_length: The user wants to stay for ?number days
Homes_1:
  area: The user is looking for an apartment in ?city
  number_of_beds: The user wants ?number bedrooms
  visit_date: The user wants to visit the apartment on ?date
Services_4:
  city: The user needs a therapist in ?city
  appointment_date: The user wants an appointment on ?date
  appointment_time: The user wants an appointment at ?time
Weather_1:
  city: The user wants to know the weather in ?city
  date: The user asks about the weather on ?date
Banks_2:
  transfer_amount: The user wants to transfer ?amount
  recipient_name: The user wants to send money to ?person
